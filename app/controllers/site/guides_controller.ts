import type { HttpContext } from '@adonisjs/core/http'
import Question from '#models/site/question'
import { BriefCache } from '#support/caching/brief_cache'

const cache = new BriefCache<Question[]>({ max: 1 })

export default class GuidesController {
  async show({ view }: HttpContext): Promise<string> {
    return view.render('pages/guide', { questions: await cache.get('all', () => Question.shown()) })
  }
}
