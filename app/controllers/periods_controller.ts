import type { HttpContext } from '@adonisjs/core/http'
import { pastContests } from '#queries/scoring/winners'
import { cachedQuery } from '#support/cached_query'

export default class PeriodsController {
  async index({ view }: HttpContext): Promise<string> {
    return view.render('pages/periods', { contests: await cachedQuery('contests', pastContests) })
  }
}
