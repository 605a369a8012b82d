import type { HttpContext } from '@adonisjs/core/http'
import VotingPeriod from '#models/voting_period'

export default class PeriodsController {
  async index({ view }: HttpContext): Promise<string> {
    const periods = await VotingPeriod.everActive().orderBy('startsAt', 'desc')
    return view.render('pages/periods', { periods })
  }
}
