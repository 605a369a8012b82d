import type { HttpContext } from '@adonisjs/core/http'
import Payment from '#models/payments/payment'
import { heldMoney } from '#queries/payments/held_money'
import { paged } from '#support/http/paging'

export default class PaymentsController {
  /** Those whose money is held without votes. */
  async index(ctx: HttpContext): Promise<string> {
    const listing = await paged(ctx, (limit, offset) => heldMoney({ limit, offset }))
    return ctx.view.render('pages/admin/purchases/held', { listing })
  }

  async show({ params, view }: HttpContext): Promise<string> {
    const payment = await Payment.query()
      .where('id', params.id)
      .preload('purchase')
      .preload('refunds')
      .preload('repayments')
      .firstOrFail()
    return view.render('pages/admin/purchases/payment', { payment })
  }
}
