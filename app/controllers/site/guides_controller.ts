import type { HttpContext } from '@adonisjs/core/http'
import { BriefCache } from '#app/caching/brief_cache'
import Question from '#models/site/question'

const cache = new BriefCache<Question[]>({ max: 1 })

export default class GuidesController {
  async show({ view }: HttpContext): Promise<string> {
    return view.render('pages/guide', { questions: await cache.get('all', () => Question.shown()) })
  }
}
