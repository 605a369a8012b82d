import type { HttpContext } from '@adonisjs/core/http'
import { periodAt, returnToSeason } from '#controllers/admin/shared/season'
import ScoringPlan from '#services/scoring/scoring_plan'
import { partValidator } from '#validators/judging'

export default class PartOpeningsController {
  async store(ctx: HttpContext): Promise<void> {
    const { part } = await ctx.request.validateUsing(partValidator)
    await new ScoringPlan(await periodAt(ctx)).open(part, { by: ctx.staff.actor })
    returnToSeason(ctx, 'judges', 'season.parts.opened')
  }

  async destroy(ctx: HttpContext): Promise<void> {
    const { part } = await ctx.request.validateUsing(partValidator)
    await new ScoringPlan(await periodAt(ctx)).close(part, { by: ctx.staff.actor })
    returnToSeason(ctx, 'judges', 'season.parts.closed')
  }
}
