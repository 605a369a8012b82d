import type { HttpContext } from '@adonisjs/core/http'
import Purchase from '#models/payments/purchase'
import Refund from '#services/payments/refund'
import { reasonValidator } from '#validators/admin/common'

export default class PurchaseRefundsController {
  async create({ params, view }: HttpContext): Promise<string> {
    const purchase = await Purchase.query()
      .where('id', params.id)
      .preload('candidate')
      .preload('period')
      .preload('payment')
      .firstOrFail()
    return view.render('pages/admin/purchases/refund', { purchase })
  }

  async store(ctx: HttpContext): Promise<void> {
    const purchase = await Purchase.findOrFail(ctx.params.id)
    const { reason } = await ctx.request.validateUsing(reasonValidator)
    const outcome = await Refund.ofPurchase(purchase, { by: ctx.staff.actor, reason })
    ctx.notify(ctx.i18n.t(`purchases.refund.${outcome}`), outcome === 'queued' ? 'info' : 'success')
    ctx.response.redirect(ctx.pathTo('admin.purchases.show', [purchase.id]))
  }
}
