import type { HttpContext } from '@adonisjs/core/http'
import Question from '#models/site/question'
import VotingPeriod from '#models/voting_period'
import { decisionOf } from '#queries/scoring/decision'
import { cachedQuery } from '#support/cached_query'

export default class GuidesController {
  async show({ view }: HttpContext): Promise<string> {
    return view.render('pages/guide', {
      questions: await cachedQuery('questions', () => Question.shown()),
      decision: await cachedQuery('decision', async () => decisionOf(await VotingPeriod.active())),
    })
  }
}
