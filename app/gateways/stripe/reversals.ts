import type { DateTime } from 'luxon'
import type Stripe from 'stripe'
import {
  askingStripe,
  idOf,
  IN_THE_BACKGROUND,
  isRejection,
  pagesSince,
} from '#gateways/stripe/client'
import type { Reversals } from '#models/payments/checkout_report'

/** Sums up all the refunds and disputes of one payment. */
export function reversalsFrom(refunds: Stripe.Refund[], disputes: Stripe.Dispute[]): Reversals {
  const made = refunds.filter(({ status }) => status !== 'failed' && status !== 'canceled')
  const lost = disputes.filter(({ status }) => status === 'lost')
  return {
    refundedAmount: totalOf(made),
    refundStatus: refundStatusOf(refunds, made),
    chargeback: chargebackOf(disputes),
    lostAmount: totalOf(lost),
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
      if (!isRejection(error)) throw error
      return error.code === 'charge_already_refunded' ? null : (error.code ?? 'invalid_request')
    }
  })
}

function refundStatusOf(all: Stripe.Refund[], made: Stripe.Refund[]): Reversals['refundStatus'] {
  if (all.length === 0) return null
  if (made.some(({ status }) => status !== 'succeeded')) return 'pending'
  // Stripe lists the newest first.
  return made.includes(all[0]) ? 'succeeded' : 'failed'
}

/** Inquiries (`warning_…`) and prevented disputes take no money. Any unknown status might. */
function chargebackOf(disputes: Stripe.Dispute[]): Reversals['chargeback'] {
  const statuses = disputes
    .map(({ status }) => status)
    .filter((status) => !status.startsWith('warning_') && status !== 'prevented')
  if (statuses.length === 0) return null
  if (statuses.includes('lost')) return 'lost'
  return statuses.every((status) => status === 'won') ? 'won' : 'open'
}

function totalOf(items: { amount: number }[]): number {
  return items.reduce((sum, { amount }) => sum + amount, 0)
}

function byPayment<T extends Stripe.Refund | Stripe.Dispute>(items: T[]): Map<string, T[]> {
  return Map.groupBy(items, (item) => idOf(item.payment_intent) ?? '')
}
