import type { HttpContext } from '@adonisjs/core/http'
import { refunding } from '#controllers/admin/shared/refunding'
import Purchase from '#models/payments/purchase'
import Refund from '#services/payments/refund'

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
    const path = ctx.pathTo('admin.purchases.show', [purchase.id])
    await refunding(ctx, path, (act) => Refund.ofPurchase(purchase, act))
  }
}
