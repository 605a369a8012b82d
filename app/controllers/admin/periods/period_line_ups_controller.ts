import type { HttpContext } from '@adonisjs/core/http'
import VotingPeriod from '#models/voting_period'
import LineUp from '#services/periods/line_up'
import ScheduledRotation from '#services/periods/scheduled_rotation'
import { isoTime } from '#support/time/clock'
import { activationValidator, ruleOf } from '#validators/admin/periods'

/** Between choosing when and how a period becomes active, and confirming it: who would stand. */
export default class PeriodLineUpsController {
  async store({ params, pathTo, request, response }: HttpContext): Promise<void> {
    const period = await VotingPeriod.findOrFail(params.id)
    const choice = await request.validateUsing(activationValidator)
    const at = choice.at ?? period.startsAt
    const lineUp = await LineUp.of(period)
    if (choice.when === 'later') await new ScheduledRotation(period).requirePossibleAt(at)
    else lineUp.requireReady(ruleOf(choice))

    const qs = { ...choice, at: isoTime(at) }
    response.redirect(pathTo('admin.period_line_ups.show', { id: period.id }, { qs }))
  }

  async show(ctx: HttpContext): Promise<string | void> {
    const period = await VotingPeriod.findOrFail(ctx.params.id)
    if (period.isPublic) {
      ctx.notify(ctx.i18n.t('periods_admin.activation.already_public'), 'info')
      return ctx.response.redirect(ctx.pathTo('admin.periods.show', { id: period.id }))
    }
    const choice = await ctx.request.validateUsing(activationValidator)
    return ctx.view.render('pages/admin/periods/line_up', {
      period,
      choice,
      rule: ruleOf(choice),
      lineUp: await LineUp.of(period),
    })
  }
}
