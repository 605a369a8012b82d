import type { HttpContext } from '@adonisjs/core/http'
import { returnToPeriod } from '#controllers/admin/shared/return_to_period'
import VotingPeriod from '#models/voting_period'
import Rotation from '#services/periods/rotation'
import ScheduledRotation from '#services/periods/scheduled_rotation'
import { activationValidator } from '#validators/admin/periods'

export default class PeriodActivationsController {
  async create({ view, params }: HttpContext): Promise<string> {
    const period = await VotingPeriod.findOrFail(params.id)
    const { carry } = new ScheduledRotation(period)
    const active = await VotingPeriod.active()
    return view.render('pages/admin/periods/activation', { period, carry, active })
  }

  async store(ctx: HttpContext): Promise<void> {
    const period = await VotingPeriod.findOrFail(ctx.params.id)
    const typed = await ctx.request.validateUsing(activationValidator)
    const carry = typed.carry === 'top' ? typed.top! : typed.carry
    const by = ctx.staff.actor

    if (typed.when === 'now') await new Rotation(period, { carry, by }).run()
    else await new ScheduledRotation(period).schedule(typed.at ?? period.startsAt, carry, by)
    returnToPeriod(ctx, period, `periods_admin.activation.done_${typed.when}`)
  }

  async destroy(ctx: HttpContext): Promise<void> {
    const period = await VotingPeriod.findOrFail(ctx.params.id)
    await new ScheduledRotation(period).cancel(ctx.staff.actor)
    returnToPeriod(ctx, period, 'periods_admin.activation.cancelled')
  }
}
