import type { HttpContext } from '@adonisjs/core/http'
import { returnToPeriod } from '#controllers/admin/shared/return_to_period'
import VotingPeriod from '#models/voting_period'
import { reasonValidator } from '#validators/admin/common'

export default class PeriodResumptionsController {
  async create({ view, params }: HttpContext): Promise<string> {
    const period = await VotingPeriod.findOrFail(params.id)
    return view.render('pages/admin/periods/resumption', { period })
  }

  async store(ctx: HttpContext): Promise<void> {
    const period = await VotingPeriod.findOrFail(ctx.params.id)
    const { reason } = await ctx.request.validateUsing(reasonValidator)
    await period.resume({ by: ctx.staff.actor, reason })
    returnToPeriod(ctx, period, 'periods_admin.resumption.done')
  }
}
