import type { HttpContext } from '@adonisjs/core/http'
import { activityCharts } from '#controllers/admin/shared/activity_charts'
import VotingPeriod from '#models/voting_period'
import { needsAttention } from '#queries/admin/needs_attention'
import PeriodActivity from '#queries/admin/period_activity'
import { setUpSteps } from '#queries/admin/set_up_steps'
import Ranking from '#queries/ranking'
import PublicResults from '#queries/public_results'
import { formatsFor } from '#support/language/formats'
import { periodChoiceValidator } from '#validators/admin/common'

const LEADERS_SHOWN = 50

const SAID_BY_THE_STEPS = [
  'no_seller',
  'seller_incomplete',
  'no_packages',
  'no_period',
  'no_candidates',
]

export default class DashboardController {
  async show(ctx: HttpContext): Promise<string> {
    const { bouncer, request, view } = ctx
    const attention = await needsAttention((area) => bouncer.allows('read', area))
    const areas = ['results', 'money', 'voters'] as const
    const refusals = await Promise.all(areas.map((area) => bouncer.denies('read', area)))
    if (refusals.includes(true)) {
      const results = await PublicResults.ofActivePeriod()
      return view.render('pages/admin/dashboard/public', { attention, results })
    }

    const steps = await setUpSteps()
    if (steps.length > 0) {
      const others = attention.filter(({ name }) => !SAID_BY_THE_STEPS.includes(name))
      return view.render('pages/admin/dashboard/set_up', { steps, attention: others })
    }

    const { period: id } = await request.validateUsing(periodChoiceValidator)
    const period = await (id ? VotingPeriod.findOrFail(id) : VotingPeriod.active())
    return view.render('pages/admin/dashboard/show', {
      attention,
      period,
      periods: await VotingPeriod.everActive().orderBy('id', 'desc'),
      ...(period && (await this.#figuresOf(period, ctx))),
    })
  }

  async #figuresOf(period: VotingPeriod, { i18n }: HttpContext): Promise<object> {
    const activity = new PeriodActivity(period)
    const [ranking, voters, votes, sales] = await Promise.all([
      new Ranking(period.id).rows(),
      activity.voters(),
      activity.votes(),
      activity.sales(),
    ])
    const charts = activityCharts(votes, sales.byDay, formatsFor(i18n.locale))
    const leaders = ranking.slice(0, LEADERS_SHOWN)
    return { ranking, leaders, voters, sales: { ...sales.total, payments: sales.counted }, charts }
  }
}
