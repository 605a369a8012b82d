import { hash } from 'node:crypto'
import type { HttpContext } from '@adonisjs/core/http'
import { returnToCard, showRefusal } from '#controllers/judging/card_page'
import ScoreCard from '#services/scoring/score_card'
import { prefersJson } from '#support/http/prefers_json'
import { markValidator } from '#validators/judging'

export default class MarksController {
  async store(ctx: HttpContext): Promise<void> {
    const mark = await ctx.request.validateUsing(markValidator)
    const { part, candidateId, score = '' } = mark
    // A form that is sent again with another score in it is not a repeat.
    const clientId = hash('sha256', JSON.stringify([mark.clientId, part, candidateId, score]))
    try {
      const { value } = await new ScoreCard(ctx.judge, part).enter({ candidateId, score, clientId })
      if (prefersJson(ctx.request)) ctx.response.json({ score: value })
      else returnToCard(ctx, part, `#candidate-${candidateId}`)
    } catch (error) {
      await showRefusal(ctx, error, { candidateId, score })
    }
  }
}
