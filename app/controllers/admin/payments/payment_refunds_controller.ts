import type { HttpContext } from '@adonisjs/core/http'
import { refunding } from '#controllers/admin/shared/refunding'
import Payment from '#models/payments/payment'
import Refund from '#services/payments/refund'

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
    const path = ctx.pathTo('admin.payments.show', [payment.id])
    await refunding(ctx, path, (act) => new Refund(payment).request(act))
  }
}
