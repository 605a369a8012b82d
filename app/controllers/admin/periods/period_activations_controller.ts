import type { HttpContext } from '@adonisjs/core/http'
import { confirmed } from '#controllers/admin/shared/confirmed'
import { returnToPeriod } from '#controllers/admin/shared/return_to_period'
import VotingPeriod from '#models/voting_period'
import LineUp from '#services/periods/line_up'
import Rotation from '#services/periods/rotation'
import ScheduledRotation from '#services/periods/scheduled_rotation'
import { lineUpValidator, ruleOf } from '#validators/admin/periods'

export default class PeriodActivationsController {
  async create({ view, params }: HttpContext): Promise<string> {
    const period = await VotingPeriod.findOrFail(params.id)
    const { carry, cut } = new ScheduledRotation(period)
    const { active, contenders } = await LineUp.of(period)
    const hasDivisions = contenders.some(({ division }) => division)
    const state = { period, carry, cut, active, hasDivisions }
    return view.render('pages/admin/periods/activation', state)
  }

  async store(ctx: HttpContext): Promise<void> {
    const period = await VotingPeriod.findOrFail(ctx.params.id)
    const typed = await ctx.request.validateUsing(lineUpValidator)
    const lineUp = await LineUp.of(period)
    const ticked = new Set(byCandidate(typed.ticked).keys())
    const carry = lineUp.carryFor(ruleOf(typed), ticked, byCandidate(typed.numbers))
    const act = confirmed(ctx)

    if (typed.when === 'now') await new Rotation(period, { carry, ...act }).run()
    else await new ScheduledRotation(period).schedule(typed.at ?? period.startsAt, carry, act)
    returnToPeriod(ctx, period, `periods_admin.activation.done_${typed.when}`)
  }

  async destroy(ctx: HttpContext): Promise<void> {
    const period = await VotingPeriod.findOrFail(ctx.params.id)
    await new ScheduledRotation(period).cancel({ by: ctx.staff.actor })
    returnToPeriod(ctx, period, 'periods_admin.activation.cancelled')
  }
}

function byCandidate<T>(fields: Record<string, T> = {}): Map<number, T> {
  return new Map(Object.entries(fields).map(([key, value]) => [Number(key.slice(1)), value]))
}
