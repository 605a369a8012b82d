import type { HttpContext } from '@adonisjs/core/http'
import { editing } from '#controllers/admin/shared/editing'
import { periodAt, returnToSeason, rowAt } from '#controllers/admin/shared/season'
import Division from '#models/division'
import { runningOrderOf } from '#queries/scoring/running_order'
import ScoringPlan from '#services/scoring/scoring_plan'
import { divisionValidator } from '#validators/admin/scoring'

export default class DivisionsController {
  async index(ctx: HttpContext): Promise<string> {
    const period = await periodAt(ctx)
    return ctx.view.render('pages/admin/season/divisions', {
      divisions: await Division.of(period.id),
      runners: await runningOrderOf(period.id),
      needsReason: await new ScoringPlan(period).needsReason(),
    })
  }

  async store(ctx: HttpContext): Promise<void> {
    const period = await periodAt(ctx)
    const names = await ctx.request.validateUsing(divisionValidator)
    await Division.add(period, names, { by: ctx.staff.actor })
    returnToSeason(ctx, 'divisions')
  }

  async edit(ctx: HttpContext): Promise<string> {
    await periodAt(ctx)
    const division = await rowAt(ctx, 'divisions')
    return ctx.view.render('pages/admin/season/division', { division })
  }

  async update(ctx: HttpContext): Promise<void> {
    const division = await rowAt(ctx, 'divisions')
    const names = await ctx.request.validateUsing(divisionValidator)
    await editing(ctx, division, () => division.rename(names, { by: ctx.staff.actor }))
    returnToSeason(ctx, 'divisions')
  }
}
