import type { HttpContext } from '@adonisjs/core/http'
import { returnToPeriod } from '#controllers/admin/shared/return_to_period'
import VotingPeriod from '#models/voting_period'
import { pauseValidator } from '#validators/admin/periods'

export default class PeriodPausesController {
  async create({ view, params }: HttpContext): Promise<string> {
    const period = await VotingPeriod.findOrFail(params.id)
    return view.render('pages/admin/periods/pause', { period })
  }

  async store(ctx: HttpContext): Promise<void> {
    const period = await VotingPeriod.findOrFail(ctx.params.id)
    const { reason, ...pause } = await ctx.request.validateUsing(pauseValidator)
    await period.suspend(pause, { by: ctx.staff.actor, reason })
    returnToPeriod(ctx, period, 'periods_admin.pause.done')
  }
}
