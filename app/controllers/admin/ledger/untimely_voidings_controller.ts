import type { HttpContext } from '@adonisjs/core/http'
import { confirmed } from '#controllers/admin/shared/confirmed'
import VotingPeriod from '#models/voting_period'
import { checkLedger } from '#services/ledger/checking'
import UntimelyVoiding from '#services/ledger/untimely_voiding'
import { reasonValidator } from '#validators/admin/common'

export default class UntimelyVoidingsController {
  async create({ params, view }: HttpContext): Promise<string> {
    const period = await VotingPeriod.everActive().where('id', params.id).firstOrFail()
    const preview = await new UntimelyVoiding(period).preview()
    return view.render('pages/admin/ledger/untimely', { period, preview })
  }

  async store(ctx: HttpContext): Promise<void> {
    const period = await VotingPeriod.everActive().where('id', ctx.params.id).firstOrFail()
    ctx.formPage = ctx.pathTo('admin.untimely_voidings.create', { id: period.id })
    const { reason } = await ctx.request.validateUsing(reasonValidator)
    const count = await new UntimelyVoiding(period).carryOut({ ...confirmed(ctx), reason })
    // Or the next screen would still name them.
    await checkLedger(period.id)

    ctx.notify(ctx.i18n.t('ledger.untimely.done', { count }))
    ctx.response.redirect(ctx.pathTo('admin.ledgers.index'))
  }
}
