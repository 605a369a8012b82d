import type { HttpContext } from '@adonisjs/core/http'
import { editing } from '#controllers/admin/shared/editing'
import { returnToPeriod } from '#controllers/admin/shared/return_to_period'
import VotingPeriod from '#models/voting_period'
import { displayValidator } from '#validators/admin/periods'

export default class PeriodDisplaysController {
  async edit({ view, params }: HttpContext): Promise<string> {
    const period = await VotingPeriod.findOrFail(params.id)
    return view.render('pages/admin/periods/display', { period })
  }

  async update(ctx: HttpContext): Promise<void> {
    const period = await VotingPeriod.findOrFail(ctx.params.id)
    const typed = await ctx.request.validateUsing(displayValidator)
    const display = {
      resultsVisibility: typed.resultsVisibility,
      resultsHiddenFrom: typed.resultsHiddenFrom ?? null,
      ...(period.isScored && { placesShown: typed.placesShown ?? null }),
      fanPlacesShown: typed.fanPlacesShown ?? null,
      rotatesOrder: typed.rotatesOrder ?? false,
    }
    await editing(ctx, period, () => period.setDisplay(display, { by: ctx.staff.actor }))
    returnToPeriod(ctx, period, 'admin.saved')
  }
}
