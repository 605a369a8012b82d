import type { HttpContext } from '@adonisjs/core/http'
import { confirmed } from '#controllers/admin/shared/confirmed'
import Payment from '#models/payments/payment'
import { reasonValidator } from '#validators/admin/common'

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
    const { reason } = await ctx.request.validateUsing(reasonValidator)
    await payment.recordRepayment({ ...confirmed(ctx), reason })
    ctx.notify(ctx.i18n.t('purchases.repayment.done'))
    ctx.response.redirect(ctx.pathTo('admin.payments.show', [payment.id]))
  }
}
