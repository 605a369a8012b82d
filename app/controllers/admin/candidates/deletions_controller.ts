import type { HttpContext } from '@adonisjs/core/http'
import { confirmed } from '#controllers/admin/shared/confirmed'
import Candidate from '#models/candidate'
import { previewOfDeleting } from '#models/confirmation'
import { localized } from '#support/language/locale'

export default class DeletionsController {
  async create({ params, view }: HttpContext): Promise<string> {
    const candidate = await Candidate.findOrFail(params.id)
    const refusal = await candidate.refusalToDelete()
    if (refusal) throw refusal
    const preview = await previewOfDeleting(candidate)
    return view.render('pages/admin/candidates/deletion', { candidate, preview })
  }

  async store(ctx: HttpContext): Promise<void> {
    const candidate = await Candidate.findOrFail(ctx.params.id)
    await candidate.remove(confirmed(ctx))

    ctx.notify(
      ctx.i18n.t('roster.done.deleted', { name: localized(candidate, 'name', ctx.i18n.locale) })
    )
    ctx.response.redirect(ctx.pathTo('admin.candidates.index'))
  }
}
