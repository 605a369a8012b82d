import type { HttpContext } from '@adonisjs/core/http'
import Candidate from '#models/candidate'
import { reasonValidator } from '#validators/admin/common'

export default class TakedownsController {
  async create({ params, view }: HttpContext): Promise<string> {
    const candidate = await Candidate.findOrFail(params.id)
    return view.render('pages/admin/candidates/takedown', { candidate })
  }

  async store(ctx: HttpContext): Promise<void> {
    const candidate = await Candidate.findOrFail(ctx.params.id)
    const { reason } = await ctx.request.validateUsing(reasonValidator)
    await candidate.takeDown({ by: ctx.staff.actor, reason })

    ctx.notify(ctx.i18n.t('roster.done.taken_down'))
    ctx.response.redirect(ctx.pathTo('admin.entries.index', { id: candidate.id }))
  }

  async destroy(ctx: HttpContext): Promise<void> {
    const candidate = await Candidate.findOrFail(ctx.params.id)
    await candidate.putBack({ by: ctx.staff.actor })

    ctx.notify(ctx.i18n.t('roster.done.put_back'))
    ctx.response.redirect(ctx.pathTo('admin.entries.index', { id: candidate.id }))
  }
}
