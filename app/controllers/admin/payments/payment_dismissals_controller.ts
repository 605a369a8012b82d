import type { HttpContext } from '@adonisjs/core/http'
import Payment from '#models/payments/payment'
import { reasonValidator } from '#validators/admin/common'

/** Letting a purchase stand in spite of a fraud warning or a refund that Stripe refused. */
export default class PaymentDismissalsController {
  async create({ params, view }: HttpContext): Promise<string> {
    const payment = await Payment.findOrFail(params.id)
    return view.render('pages/admin/purchases/dismissal', { payment })
  }

  async store(ctx: HttpContext): Promise<void> {
    const payment = await Payment.findOrFail(ctx.params.id)
    const { reason } = await ctx.request.validateUsing(reasonValidator)
    await payment.letStand({ by: ctx.staff.actor, reason })
    ctx.notify(ctx.i18n.t('refunds.dismissal.done'))
    ctx.response.redirect(ctx.pathTo('admin.payments.show', [payment.id]))
  }
}
