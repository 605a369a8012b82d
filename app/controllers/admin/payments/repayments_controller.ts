import type { HttpContext } from '@adonisjs/core/http'
import Payment from '#models/payments/payment'
import { repaymentValidator } from '#validators/admin/payments'

export default class RepaymentsController {
  async create({ params, view }: HttpContext): Promise<string> {
    const payment = await Payment.query()
      .where('id', params.id)
      .preload('purchase', (purchase) => purchase.preload('candidate').preload('period'))
      .firstOrFail()
    return view.render('pages/admin/purchases/repayment', { payment })
  }

  async store(ctx: HttpContext): Promise<void> {
    const payment = await Payment.findOrFail(ctx.params.id)
    const { reason, amount } = await ctx.request.validateUsing(repaymentValidator)
    await payment.recordRepayment({ by: ctx.staff.actor, reason }, amount)
    ctx.notify(ctx.i18n.t('purchases.repayment.done'))
    ctx.response.redirect(ctx.pathTo('admin.payments.show', [payment.id]))
  }
}
