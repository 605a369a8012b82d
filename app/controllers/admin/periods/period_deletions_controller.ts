import type { HttpContext } from '@adonisjs/core/http'
import { confirmed } from '#controllers/admin/shared/confirmed'
import { previewOfDeleting } from '#models/confirmation'
import VotingPeriod from '#models/voting_period'

export default class PeriodDeletionsController {
  async create({ view, params }: HttpContext): Promise<string> {
    const period = await VotingPeriod.findOrFail(params.id)
    return view.render('pages/admin/periods/deletion', {
      period,
      preview: await previewOfDeleting(period),
    })
  }

  async store(ctx: HttpContext): Promise<void> {
    const period = await VotingPeriod.findOrFail(ctx.params.id)
    await period.remove(confirmed(ctx))
    ctx.notify(ctx.i18n.t('admin.deleted'))
    ctx.response.redirect(ctx.pathTo('admin.periods.index'))
  }
}
