import type { HttpContext } from '@adonisjs/core/http'
import { editing } from '#controllers/admin/shared/editing'
import { returnToPeriod } from '#controllers/admin/shared/return_to_period'
import VotingPeriod from '#models/voting_period'
import Ranking from '#queries/ranking'
import ScheduledRotation from '#services/periods/scheduled_rotation'
import { paged } from '#support/http/paging'
import { periodValidator } from '#validators/admin/periods'

export default class PeriodsController {
  async index(ctx: HttpContext): Promise<string> {
    const listing = await paged(ctx, (limit, offset) =>
      VotingPeriod.query()
        .withCount('entries')
        .orderByRaw('is_active desc, starts_at desc, id desc')
        .limit(limit)
        .offset(offset)
    )
    return ctx.view.render('pages/admin/periods/index', { listing })
  }

  async show({ view, params }: HttpContext): Promise<string> {
    const period = await VotingPeriod.findOrFail(params.id)
    await period.load('deadlineChanges', (changes) => changes.orderBy('id', 'desc'))
    const schedule = new ScheduledRotation(period)
    return view.render('pages/admin/periods/show', {
      period,
      schedule,
      chosen: await schedule.chosen(),
      ranking: await new Ranking(period.id).rows(),
    })
  }

  create({ view }: HttpContext): Promise<string> {
    return view.render('pages/admin/periods/form')
  }

  async store(ctx: HttpContext): Promise<void> {
    const { reason, ...outline } = await ctx.request.validateUsing(periodValidator)
    const period = await VotingPeriod.plan(outline, { by: ctx.staff.actor })
    returnToPeriod(ctx, period, 'periods_admin.created')
  }

  async edit({ view, params }: HttpContext): Promise<string> {
    const period = await VotingPeriod.findOrFail(params.id)
    return view.render('pages/admin/periods/form', { period })
  }

  async update(ctx: HttpContext): Promise<void> {
    const period = await VotingPeriod.findOrFail(ctx.params.id)
    const { reason, ...outline } = await ctx.request.validateUsing(periodValidator)
    await editing(ctx, period, () => period.revise(outline, { by: ctx.staff.actor, reason }))
    returnToPeriod(ctx, period, 'admin.saved')
  }
}
