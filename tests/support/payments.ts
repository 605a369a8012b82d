import { CreditPackageFactory } from '#database/factories/credit_package_factory'
import { UserFactory } from '#database/factories/user_factory'
import { NO_REVERSALS } from '#models/payments/checkout_report'
import Purchase from '#models/payments/purchase'
import Settlement from '#services/payments/settlement'
import { now } from '#support/time/clock'

/**
 * An order placed as the shop would, then settled to any status without Stripe. By default 10
 * counted votes for ¥1,000.
 */
export async function createPurchase(
  entry,
  { status = 'succeeded', buyer, votes = 10, priceYen = 1000, creditPackage } = {}
) {
  const purchase = await Purchase.begin({
    entry,
    buyer: buyer ?? (await UserFactory.create()),
    creditPackage:
      creditPackage ?? (await CreditPackageFactory.merge({ id: 0, votes, priceYen }).make()),
    locale: 'ja',
  })
  return status === 'processing' ? purchase.refresh() : movePurchase(purchase, status)
}

/** Settles it as if Stripe had reported what leads to this status. */
export function movePurchase(purchase, status) {
  switch (status) {
    case 'failed':
      return reportOn(purchase, { state: 'expired', payment: undefined })
    case 'succeeded':
      if (purchase.isFree) return purchase.markPaid(now())
      return reportPayment(purchase, { chargeback: purchase.status === 'disputed' ? 'won' : null })
    case 'refund_due':
      return reportPayment(purchase, { paidAt: now().plus({ years: 1 }) })
    case 'refunded':
      return reportPayment(purchase, {
        refundStatus: 'succeeded',
        refundedAmount: purchase.priceYen,
      })
    case 'disputed':
      return reportPayment(purchase, { chargeback: 'open' })
  }
}

/**
 * Settles it with a payment that differs from the right one by `facts`, such as `{ amount: 1 }`.
 * `refundStatus` gives it one refund, of `refundedAmount` or of the whole price.
 */
export function reportPayment(purchase, { refundStatus: status, refundedAmount, ...facts } = {}) {
  const amount = refundedAmount ?? purchase.priceYen
  const refund = { id: `re_${purchase.id}`, amount, status, reason: null, createdAt: now() }
  const refunds = status ? [refund] : []
  return reportOn(purchase, { payment: { ...paymentFor(purchase), refunds, ...facts } })
}

/** A payment of ours whose purchase is missing, as after a restore from backup. */
export async function createStrayPayment(amount = 1000) {
  const lost = { id: crypto.randomUUID(), priceYen: amount }
  const { payment } = await new Settlement(reportFor(lost), 'webhook').run()
  return payment.refresh()
}

export function reportFor(purchase, facts = {}) {
  return {
    sessionId: purchase.sessionId ?? `cs_test_${purchase.id}`,
    namedIds: { purchase_id: purchase.id },
    reading: 0,
    state: 'paid',
    payment: paymentFor(purchase),
    ...facts,
  }
}

async function reportOn(purchase, facts) {
  await new Settlement(reportFor(purchase, facts), 'webhook').run()
  return purchase.refresh()
}

function paymentFor({ id, priceYen }) {
  const payment = { id: `pi_${id}`, amount: priceYen, currency: 'jpy', method: 'card' }
  return { ...payment, paidAt: now(), isInOurMode: true, ...NO_REVERSALS }
}
