import type { HttpContext } from '@adonisjs/core/http'
import { editing } from '#controllers/admin/shared/editing'
import {
  periodOptions,
  periodsToChooseFrom,
  periodsToEnter,
} from '#controllers/admin/shared/period_choice'
import { submittedProfile } from '#controllers/admin/shared/profile_form'
import NotFoundException from '#exceptions/not_found_exception'
import Candidate from '#models/candidate'
import { profileFrom } from '#models/candidate_profile'
import CustomField from '#models/custom_field'
import { roster } from '#queries/admin/roster'
import { paged } from '#support/http/paging'
import { localized } from '#support/language/locale'
import { rosterValidator } from '#validators/candidates'

export default class ProfilesController {
  async index(ctx: HttpContext): Promise<string> {
    const { period: chosen, q: search } = await ctx.request.validateUsing(rosterValidator)
    const periods = await periodsToChooseFrom()
    const period = chosen ? periods.find(({ id }) => String(id) === chosen) : periods[0]
    if (!period && chosen && chosen !== 'all') throw new NotFoundException()

    const filter = { periodId: period?.id, search }
    const listing = await paged(ctx, (limit, offset) => roster(filter, limit, offset))
    const options = periodOptions(ctx, periods)
    return ctx.view.render('pages/admin/candidates/index', { listing, period, search, options })
  }

  async create(ctx: HttpContext): Promise<string> {
    const options = periodOptions(ctx, await periodsToEnter())
    const customFields = await CustomField.inOrder()
    return ctx.view.render('pages/admin/candidates/create', { options, customFields })
  }

  async store(ctx: HttpContext): Promise<void> {
    const { periodId, number, ...values } = await submittedProfile(ctx)
    const place = periodId ? { periodId, number } : undefined
    const candidate = await Candidate.register(values, place, { by: ctx.staff.actor })
    const [{ id }, name] = [candidate, localized(candidate, 'name', ctx.i18n.locale)]

    ctx.notify(ctx.i18n.t('roster.done.registered', { name }))
    ctx.response.redirect(ctx.pathTo('admin.photos.index', { id }))
  }

  async edit({ params, view }: HttpContext): Promise<string> {
    const candidate = await Candidate.findOrFail(params.id)
    const customFields = await CustomField.inOrder()
    return view.render('pages/admin/candidates/edit', { candidate, customFields })
  }

  async update(ctx: HttpContext): Promise<void> {
    const candidate = await Candidate.findOrFail(ctx.params.id)
    const profile = profileFrom(await submittedProfile(ctx))
    await editing(ctx, candidate, () => candidate.revise(profile, { by: ctx.staff.actor }))

    ctx.notify(ctx.i18n.t('admin.saved'))
    ctx.response.redirect(ctx.pathTo('admin.candidates.edit', { id: candidate.id }))
  }
}
