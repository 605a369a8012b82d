import { DateTime } from 'luxon'
import type Stripe from 'stripe'
import {
  askingStripe,
  idOf,
  IN_THE_BACKGROUND,
  isKeyRefusal,
  isRejection,
  pagesSince,
} from '#gateways/stripe/client'
import { totalOf, type ReportedRefund, type Reversals } from '#models/payments/checkout_report'

/** Sums up all the refunds and disputes of one payment. */
export function reversalsFrom(refunds: Stripe.Refund[], disputes: Stripe.Dispute[]): Reversals {
  const statuses = disputes.map(chargebackStatusOf)
  return {
    refunds: refunds.map(refundOf),
    chargeback: (['lost', 'open', 'won'] as const).find((it) => statuses.includes(it)) ?? null,
    lostAmount: totalOf(disputes.filter((it) => chargebackStatusOf(it) === 'lost')),
    disputeTransactions: disputes
      .flatMap((it) => it.balance_transactions)
      .map(({ id, amount, created }) => ({
        id,
        amount,
        at: new Date(created * 1000).toISOString(),
      })),
  }
}

/**
 * Of every payment on the account that has any, by payment intent. `since` leaves out older refunds
 * but no dispute: those are few, and take weeks to be decided.
 */
export function allReversals(since?: DateTime): Promise<Map<string, Reversals>> {
  return askingStripe(async (stripe) => {
    const refunds = byPayment(
      await Array.fromAsync(stripe.refunds.list(pagesSince(since), IN_THE_BACKGROUND))
    )
    const disputes = byPayment(
      await Array.fromAsync(stripe.disputes.list(pagesSince(), IN_THE_BACKGROUND))
    )
    const ids = [...refunds.keys(), ...disputes.keys()]
    return new Map(
      ids.map((id) => [id, reversalsFrom(refunds.get(id) ?? [], disputes.get(id) ?? [])])
    )
  })
}

/**
 * Refunds whatever is left of a payment, and gives Stripe's code if it will not. Asking twice
 * cannot refund twice, so there is no idempotency key of ours, under which a 500 would be replayed.
 */
export function refundRest(paymentIntentId: string): Promise<string | null> {
  return askingStripe(async (stripe) => {
    try {
      await stripe.refunds.create({ payment_intent: paymentIntentId })
      return null
    } catch (error) {
      if (isKeyRefusal(error)) return 'key_refused'
      if (!isRejection(error)) throw error
      return error.code === 'charge_already_refunded' ? null : (error.code ?? 'invalid_request')
    }
  })
}

function refundOf(refund: Stripe.Refund): ReportedRefund {
  const { id, amount, status, pending_reason: whyPending, failure_reason: whyFailed } = refund
  const made = { id, amount, createdAt: DateTime.fromSeconds(refund.created) }
  switch (status) {
    case 'succeeded':
    case 'requires_action':
      return { ...made, status, reason: null }
    case 'failed':
      return { ...made, status, reason: whyFailed ?? 'unknown' }
    case 'canceled':
      return { ...made, status: 'failed', reason: 'canceled' }
    default:
      return { ...made, status: 'pending', reason: whyPending ?? null }
  }
}

/**
 * An inquiry (`warning_…`) takes no money, and any unknown status might. A prevented dispute was
 * blocked or was paid. If it was paid by a Refund, that speaks for itself and this has no transaction.
 */
function chargebackStatusOf(dispute: Stripe.Dispute): Reversals['chargeback'] {
  const { status, balance_transactions: transactions } = dispute
  if (status.startsWith('warning_')) return null
  if (status === 'prevented') return totalOf(transactions) < 0 ? 'lost' : null
  if (status === 'won') return 'won'
  return status === 'lost' ? 'lost' : 'open'
}

function byPayment<T extends Stripe.Refund | Stripe.Dispute>(items: T[]): Map<string, T[]> {
  return Map.groupBy(items, (item) => idOf(item.payment_intent) ?? '')
}
