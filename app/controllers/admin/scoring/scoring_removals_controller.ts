import type { HttpContext } from '@adonisjs/core/http'
import { periodAt } from '#controllers/admin/shared/season'
import ScoringPlan from '#services/scoring/scoring_plan'
import { optionalReasonValidator } from '#validators/admin/scoring'

export default class ScoringRemovalsController {
  async create(ctx: HttpContext): Promise<string> {
    const needsReason = await new ScoringPlan(await periodAt(ctx)).needsReason()
    return ctx.view.render('pages/admin/season/scoring_removal', { needsReason })
  }

  async store(ctx: HttpContext): Promise<void> {
    const period = await periodAt(ctx)
    const { reason } = await ctx.request.validateUsing(optionalReasonValidator)
    await new ScoringPlan(period).set(null, { by: ctx.staff.actor, reason })
    ctx.notify(ctx.i18n.t('season.scoring.removal.done'))
    ctx.response.redirect(ctx.pathTo('admin.periods.show', { id: period.id }))
  }
}
