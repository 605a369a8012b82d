import type { HttpContext } from '@adonisjs/core/http'
import { confirmed } from '#controllers/admin/shared/confirmed'
import { returnToPeriod } from '#controllers/admin/shared/return_to_period'
import VotingPeriod from '#models/voting_period'
import { reasonValidator } from '#validators/admin/common'

export default class PeriodClosuresController {
  async create({ view, params }: HttpContext): Promise<string> {
    const period = await VotingPeriod.findOrFail(params.id)
    return view.render('pages/admin/periods/closure', { period })
  }

  async store(ctx: HttpContext): Promise<void> {
    const period = await VotingPeriod.findOrFail(ctx.params.id)
    const { reason } = await ctx.request.validateUsing(reasonValidator)
    await period.close({ ...confirmed(ctx), reason })
    returnToPeriod(ctx, period, 'periods_admin.closure.done')
  }
}
