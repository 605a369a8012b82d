import type { DateTime } from 'luxon'
import db from '@adonisjs/lucid/services/db'
import { fraudWarnings } from '#gateways/stripe/fraud_warnings'
import { allReversals } from '#gateways/stripe/reversals'
import { paidSessions } from '#gateways/stripe/sessions'
import Installation from '#models/installation'
import { NO_REVERSALS, refundTotalsOf, type Reversals } from '#models/payments/checkout_report'
import Payment from '#models/payments/payment'
import Purchase from '#models/payments/purchase'
import { settleInBatches, type OnChange } from '#services/payments/paced_settling'
import { settleSession } from '#services/payments/stripe_sync'

type Recorded = Pick<Payment, 'id' | 'sessionId' | 'amount' | 'problem'>

/** Finds what webhooks missed, by comparing Stripe's lists with our records. */
export default class Reconciliation {
  /** With `since`, it lists only the sessions and refunds that were created from then on. */
  constructor(private since?: DateTime) {}

  /**
   * Gives the ids of recorded payments that Stripe never took, which only a run over the whole
   * history can tell. Each step is settled before the next asks, so a failure loses the least.
   */
  async run(onChange?: OnChange): Promise<string[]> {
    const settle = (sessionIds: string[], hasDispute = false): Promise<void> =>
      settleInBatches(
        sessionIds,
        (id) => settleSession(id, 'reconciliation', { hasDispute }),
        onChange
      )

    await settle(await this.#stillProcessing())

    // Ours are read first, so that a payment made meanwhile cannot seem to be missing at Stripe.
    const recorded = await this.#recorded()
    const paid = await paidSessions(await Installation.ownId(), this.since)
    await settle([...new Set(paid.keys()).difference(new Set(recorded.map((it) => it.sessionId)))])

    await settle(await this.#reversedDifferently(), true)
    for (const { paymentIntentId, createdAt } of await fraudWarnings(this.since)) {
      if (paymentIntentId) await Payment.noteFraudWarning(paymentIntentId, createdAt)
    }
    if (this.since) return []
    return recorded
      .filter(({ sessionId, amount, problem }) => !problem && paid.get(sessionId) !== amount)
      .map(({ id }) => id)
  }

  async #stillProcessing(): Promise<string[]> {
    const purchases = await Purchase.query().where('status', 'processing').whereNotNull('sessionId')
    return purchases.map(({ sessionId }) => sessionId!)
  }

  async #recorded(): Promise<Recorded[]> {
    return db
      .from('payments')
      .select('id', 'session_id as sessionId', 'amount', 'problem')
      .if(this.since, (recent) => recent.where('paid_at', '>=', this.since!.toJSDate()))
  }

  async #reversedDifferently(): Promise<string[]> {
    const reversals = await allReversals(this.since)
    const payments = await Payment.query()
      .whereRaw('id = any(?)', [[...reversals.keys()]])
      .if(!this.since, (all) => all.orWhereNotNull('refundStatus').orWhereNotNull('chargeback'))
      .preload('refunds')
    return payments
      .filter((payment) => !this.#agrees(payment, reversals.get(payment.id) ?? NO_REVERSALS))
      .map(({ sessionId }) => sessionId)
  }

  /** Totals can be compared only where no refund was left out for its age. */
  #agrees(payment: Payment, { refunds, ...disputes }: Reversals): boolean {
    const expected = { ...disputes, ...(!this.since && refundTotalsOf(refunds)) }
    return (
      Object.entries(expected).every(([field, value]) => payment.$attributes[field] === value) &&
      refunds.every(({ id, status, reason }) =>
        payment.refunds.some((it) => it.id === id && it.status === status && it.reason === reason)
      )
    )
  }
}
