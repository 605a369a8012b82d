import type { Actor } from '#models/change'
import Entry from '#models/entry'
import CreditPackage from '#models/payments/credit_package'
import Purchase from '#models/payments/purchase'
import User from '#models/user'
import type VotingPeriod from '#models/voting_period'
import Checkout from '#services/payments/checkout'
import Refund from '#services/payments/refund'
import { settleSession } from '#services/payments/stripe_sync'

/** Which of the starter packages each buyer picks. The first of them is refunded. */
const PICKS = [0, 1, 0, 2, 1, 0]

/**
 * A few fictional fans buy votes as anyone would, in the sandbox's checkout. So their payments
 * exist there, and can be refunded, disputed and reconciled. Gives the number of purchases.
 */
export async function addDemoPurchases(period: VotingPeriod, by: Actor): Promise<number> {
  const packages = await CreditPackage.query()
    .withScopes((scopes) => scopes.onSale())
    .where('priceYen', '>', 0)
  if (packages.length === 0 || period.pause !== 'none') return 0

  const buyers = await User.query()
    .whereLike('providerId', `demo-${period.id}-%`)
    .whereNotNull('nickname')
    .orderBy('id')
    .limit(PICKS.length)
  const entries = await Entry.query()
    .where('periodId', period.id)
    .preload('period')
    .preload('candidate')
    .orderBy('id', 'desc')
    .limit(PICKS.length)

  for (const [index, buyer] of buyers.entries()) {
    const creditPackage = packages[PICKS[index] % packages.length]
    const order = { buyer, entry: entries[index], creditPackage, locale: 'ja' as const }
    const body = new URLSearchParams({ outcome: 'pay' })
    await fetch(await new Checkout(order).open(), { method: 'POST', body, redirect: 'manual' })

    // On a first start no server is listening for the webhook yet.
    const purchase = await Purchase.findByOrFail({ userId: buyer.id })
    await settleSession(purchase.sessionId!, 'return_page')
    if (index === 0) await Refund.ofPurchase(purchase, { by, reason: 'デモの返金 (fictional)' })
  }
  return buyers.length
}
