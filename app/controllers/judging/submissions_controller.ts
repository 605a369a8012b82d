import type { HttpContext } from '@adonisjs/core/http'
import { returnToCard, showRefusal } from '#controllers/judging/card_page'
import ScoreCard from '#services/scoring/score_card'
import { partValidator } from '#validators/judging'

export default class SubmissionsController {
  async store(ctx: HttpContext): Promise<void> {
    const { part } = await ctx.request.validateUsing(partValidator)
    try {
      await new ScoreCard(ctx.judge, part).submit()
      returnToCard(ctx, part)
    } catch (error) {
      await showRefusal(ctx, error)
    }
  }
}
