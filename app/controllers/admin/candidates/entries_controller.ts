import type { HttpContext } from '@adonisjs/core/http'
import { editing } from '#controllers/admin/shared/editing'
import { periodOptions, periodsToEnter } from '#controllers/admin/shared/period_choice'
import Candidate from '#models/candidate'
import Entry from '#models/entry'
import { entryValidator, numberValidator } from '#validators/candidates'

export default class EntriesController {
  async index(ctx: HttpContext): Promise<string> {
    const candidate = await Candidate.findOrFail(ctx.params.id)
    await candidate.load('entries', (entries) => entries.preload('period').orderBy('id', 'desc'))
    const periods = await periodsToEnter()
    const others = periods.filter(({ id }) => !candidate.entries.some((it) => it.periodId === id))

    return ctx.view.render('pages/admin/candidates/entries', {
      candidate,
      options: periodOptions(ctx, others),
      isStanding: await candidate.isStanding(),
      undeletable: await candidate.refusalToDelete(),
    })
  }

  async store(ctx: HttpContext): Promise<void> {
    const candidate = await Candidate.findOrFail(ctx.params.id)
    const place = await ctx.request.validateUsing(entryValidator)
    const { number } = await candidate.enter(place, { by: ctx.staff.actor })

    ctx.notify(ctx.i18n.t('roster.done.entered', { number }))
    ctx.response.redirect(ctx.pathTo('admin.entries.index', { id: candidate.id }))
  }

  async edit({ params, view }: HttpContext): Promise<string> {
    const entry = await Entry.findWhole(params.id)
    const isVotedFor = await entry.hasVotesOrPurchases()
    return view.render('pages/admin/candidates/entry', {
      entry,
      isVotedFor,
      unremovable: await entry.refusalToRemove(),
    })
  }

  async update(ctx: HttpContext): Promise<void> {
    const entry = await Entry.findOrFail(ctx.params.id)
    const { number } = await ctx.request.validateUsing(numberValidator)
    await editing(ctx, entry, () => entry.renumber(number, { by: ctx.staff.actor }))

    ctx.notify(ctx.i18n.t('admin.saved'))
    ctx.response.redirect(ctx.pathTo('admin.entries.index', { id: entry.candidateId }))
  }

  async destroy(ctx: HttpContext): Promise<void> {
    const entry = await Entry.findOrFail(ctx.params.id)
    await entry.remove({ by: ctx.staff.actor })

    ctx.notify(ctx.i18n.t('roster.done.entry_removed'))
    ctx.response.redirect(ctx.pathTo('admin.entries.index', { id: entry.candidateId }))
  }
}
