import type { HttpContext } from '@adonisjs/core/http'
import Payment from '#models/payments/payment'
import { paged } from '#support/http/paging'

export default class FraudWarningsController {
  async index(ctx: HttpContext): Promise<string> {
    const listing = await paged(ctx, (limit, offset) =>
      Payment.query()
        .withScopes((scopes) => scopes.warnedOf())
        .preload('purchase', (purchase) => purchase.preload('buyer'))
        .orderBy(['fraudWarnedAt', 'id'])
        .limit(limit)
        .offset(offset)
    )
    return ctx.view.render('pages/admin/purchases/fraud_warnings', { listing })
  }
}
