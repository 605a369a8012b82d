import type { HttpContext } from '@adonisjs/core/http'
import { confirmed } from '#controllers/admin/shared/confirmed'
import { periodAt, returnToSeason, rowAt, type SeasonList } from '#controllers/admin/shared/season'
import { previewOfDeleting } from '#models/confirmation'
import ScoringPlan from '#services/scoring/scoring_plan'
import { optionalReasonValidator } from '#validators/admin/scoring'

export default class SeasonDeletionsController {
  async create(ctx: HttpContext): Promise<string> {
    const list: SeasonList = ctx.params.list
    const plan = new ScoringPlan(await periodAt(ctx))
    const row = await rowAt(ctx, list)
    return ctx.view.render('pages/admin/season/deletion', {
      list,
      row,
      preview: await previewOfDeleting(row),
      needsReason: await plan.needsReason(),
    })
  }

  async store(ctx: HttpContext): Promise<void> {
    const list: SeasonList = ctx.params.list
    const row = await rowAt(ctx, list)
    const { reason } = await ctx.request.validateUsing(optionalReasonValidator)
    await row.remove({ ...confirmed(ctx), reason })
    returnToSeason(ctx, list, 'season.deletion.done')
  }
}
