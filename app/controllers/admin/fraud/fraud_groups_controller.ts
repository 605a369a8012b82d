import type { HttpContext } from '@adonisjs/core/http'
import FraudGroup from '#models/fraud/fraud_group'
import FraudScan from '#models/fraud/fraud_scan'
import VotingPeriod from '#models/voting_period'
import { accountsOf, plotOf, signsOfLife } from '#queries/admin/fraud_group_details'
import { groupsWithEffect } from '#queries/fraud/groups_with_effect'
import Verdict from '#services/fraud/verdict'
import { paged, pagedById } from '#support/http/paging'
import { periodChoiceValidator } from '#validators/admin/common'

export default class FraudGroupsController {
  async index(ctx: HttpContext): Promise<string> {
    const choice = await ctx.request.validateUsing(periodChoiceValidator)
    const periods = await VotingPeriod.everActive()
      .orderBy('isActive', 'desc')
      .orderBy('activatedAt', 'desc')
    const period = choice.period ? await VotingPeriod.findOrFail(choice.period) : periods.at(0)

    return ctx.view.render('pages/admin/fraud/index', {
      periods,
      period,
      scan: period && (await FraudScan.find(period.id)),
      listing:
        period && (await paged(ctx, (limit, offset) => groupsWithEffect(period.id, limit, offset))),
    })
  }

  async show(ctx: HttpContext): Promise<string> {
    const group = await FraudGroup.findCurrent(ctx.params.id)
    return ctx.view.render('pages/admin/fraud/show', {
      group,
      preview: await new Verdict(group).preview(),
      plot: await plotOf(group),
      life: await signsOfLife(group),
      listing: await pagedById(ctx, accountsOf(group)),
    })
  }
}
