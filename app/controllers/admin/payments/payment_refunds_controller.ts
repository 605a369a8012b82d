import type { HttpContext } from '@adonisjs/core/http'
import Payment from '#models/payments/payment'
import Refund from '#services/payments/refund'
import { reasonValidator } from '#validators/admin/common'

export default class PaymentRefundsController {
  async create({ params, pathTo, response, view }: HttpContext): Promise<string | void> {
    const payment = await Payment.findOrFail(params.id)
    // The purchase's own page also says what becomes of its votes.
    if (!payment.problem)
      return response.redirect(pathTo('admin.purchase_refunds.create', [payment.purchaseId!]))
    return view.render('pages/admin/purchases/payment_refund', { payment })
  }

  async store(ctx: HttpContext): Promise<void> {
    const payment = await Payment.findOrFail(ctx.params.id)
    const { reason } = await ctx.request.validateUsing(reasonValidator)
    const outcome = await new Refund(payment).request({ by: ctx.staff.actor, reason })
    ctx.notify(ctx.i18n.t(`purchases.refund.${outcome}`), outcome === 'queued' ? 'info' : 'success')
    ctx.response.redirect(ctx.pathTo('admin.payments.show', [payment.id]))
  }
}
