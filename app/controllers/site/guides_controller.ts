import type { HttpContext } from '@adonisjs/core/http'
import Question from '#models/site/question'
import { cachedQuery } from '#support/cached_query'

export default class GuidesController {
  async show({ view }: HttpContext): Promise<string> {
    return view.render('pages/guide', {
      questions: await cachedQuery('questions', () => Question.shown()),
    })
  }
}
