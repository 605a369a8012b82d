import type { HttpContext } from '@adonisjs/core/http'
import Candidate from '#models/candidate'

export default class DeletionsController {
  async create({ params, view }: HttpContext): Promise<string> {
    const candidate = await Candidate.findOrFail(params.id)
    await candidate.load((related) => related.load('images').load('entries'))
    return view.render('pages/admin/candidates/deletion', { candidate })
  }

  async store(ctx: HttpContext): Promise<void> {
    const candidate = await Candidate.findOrFail(ctx.params.id)
    await candidate.remove({ by: ctx.staff.actor })

    ctx.notify(ctx.i18n.t('roster.done.deleted', { name: candidate.name }))
    ctx.response.redirect(ctx.pathTo('admin.candidates.index'))
  }
}
