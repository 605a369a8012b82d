import type { HttpContext } from '@adonisjs/core/http'
import Candidate from '#models/candidate'
import Payment from '#models/payments/payment'
import Purchase from '#models/payments/purchase'
import { STATES } from '#models/payments/purchase_money'
import VotingPeriod from '#models/voting_period'
import PurchaseSearch from '#queries/admin/purchase_search'
import { purchaseHistory } from '#queries/payments/purchase_history'
import { paged } from '#support/http/paging'
import { purchaseSearchValidator } from '#validators/admin/payments'

export default class PurchasesController {
  async index(ctx: HttpContext): Promise<string> {
    const [invalid, filters] = await ctx.request.tryValidateUsing(purchaseSearchValidator)
    const search = filters && new PurchaseSearch(filters, ctx.secrecy)
    const publicPeriods = VotingPeriod.everActive().select('id')
    if (invalid) ctx.response.status(422)
    return ctx.view.render('pages/admin/purchases/index', {
      problem: invalid?.messages[0],
      listing: await paged(ctx, async (limit, offset) => search?.page(limit, offset) ?? []),
      payment: await search?.payment(),
      candidates: await Candidate.query()
        .select('id', 'name', 'nameEn')
        .whereHas('entries', (entries) => entries.whereIn('periodId', publicPeriods))
        .orderBy(['displayOrder', 'id']),
      statuses: STATES,
    })
  }

  async show({ params, view }: HttpContext): Promise<string> {
    const purchase = await Purchase.query()
      .where('id', params.id)
      .preload('buyer')
      .preload('candidate')
      .preload('period')
      .preload('money')
      .firstOrFail()
    return view.render('pages/admin/purchases/show', {
      purchase,
      payments: await Payment.query()
        .where('purchaseId', purchase.id)
        .preload('refunds')
        .preload('repayments')
        .orderBy('paidAt'),
      history: await purchaseHistory(purchase),
    })
  }
}
