import type { DateTime } from 'luxon'
import db from '@adonisjs/lucid/services/db'
import { fraudWarnings } from '#gateways/stripe/fraud_warnings'
import type { Hints } from '#gateways/stripe/reports'
import { allReversals } from '#gateways/stripe/reversals'
import { paidSessions } from '#gateways/stripe/sessions'
import Installation from '#models/installation'
import { NO_REVERSALS, refundTotalsOf, type Reversals } from '#models/payments/checkout_report'
import Payment from '#models/payments/payment'
import Purchase from '#models/payments/purchase'
import { settleInBatches, type OnChange } from '#services/payments/paced_settling'
import type { Settled } from '#services/payments/settlement'
import { settleSession } from '#services/payments/stripe_sync'

type Recorded = Pick<Payment, 'id' | 'sessionId' | 'amount' | 'problem'>

type Scope = {
  /** Lists only the sessions, refunds and warnings that were created from then on. */
  since?: DateTime
  /** False leaves Stripe's lists unread. */
  lists?: boolean
  /** False leaves unread the purchases that wait to be paid at a konbini. */
  vouchers?: boolean
}

/** Finds what webhooks missed, by comparing Stripe's lists with our records. */
export default class Reconciliation {
  #onChange?: OnChange
  #notAtStripe: string[] = []

  constructor(private scope: Scope = {}) {}

  /**
   * Gives the ids of recorded payments that Stripe never took, which only a run over the whole
   * history can tell. A step that fails does not stop the next. The first error is thrown at the end.
   */
  async run(onChange?: OnChange): Promise<string[]> {
    this.#onChange = onChange
    const lists = [this.#comparePayments, this.#compareReversals, this.#noteFraudWarnings]
    const errors: unknown[] = []
    for (const step of [this.#readProcessing, ...(this.scope.lists === false ? [] : lists)]) {
      await step.call(this).catch((error) => errors.push(error))
    }
    if (errors.length > 0) throw errors[0]
    return this.#notAtStripe
  }

  async #readProcessing(): Promise<void> {
    const purchases = await Purchase.query()
      .where('status', 'processing')
      .whereNotNull('sessionId')
      .if(this.scope.vouchers === false, (query) => query.where('hasVoucher', false))
    await this.#settle(purchases.map(({ sessionId }) => sessionId!))
  }

  async #comparePayments(): Promise<void> {
    // Ours are read first, so that a payment made meanwhile cannot seem to be missing at Stripe.
    const recorded = await this.#recorded()
    const paid = await paidSessions(await Installation.ownId(), this.scope.since)
    if (!this.scope.since) {
      this.#notAtStripe = recorded
        .filter(({ sessionId, amount, problem }) => !problem && paid.get(sessionId) !== amount)
        .map(({ id }) => id)
    }
    await this.#settle([
      ...new Set(paid.keys()).difference(new Set(recorded.map((it) => it.sessionId))),
    ])
  }

  async #compareReversals(): Promise<void> {
    await this.#settle(await this.#reversedDifferently(), { hasDispute: true })
  }

  async #noteFraudWarnings(): Promise<void> {
    for (const { paymentIntentId, createdAt } of await fraudWarnings(this.scope.since)) {
      if (paymentIntentId) await Payment.noteFraudWarning(paymentIntentId, createdAt)
    }
  }

  #settle(sessionIds: string[], hints?: Hints): Promise<void> {
    const settle = (id: string): Promise<Settled | null> =>
      settleSession(id, 'reconciliation', hints)
    return settleInBatches(sessionIds, settle, this.#onChange)
  }

  async #recorded(): Promise<Recorded[]> {
    return db
      .from('payments')
      .select('id', 'session_id as sessionId', 'amount', 'problem')
      .if(this.scope.since, (recent) => recent.where('paid_at', '>=', this.scope.since!.toJSDate()))
  }

  async #reversedDifferently(): Promise<string[]> {
    const reversals = await allReversals(this.scope.since)
    const payments = await Payment.query()
      .whereRaw('id = any(?)', [[...reversals.keys()]])
      .if(!this.scope.since, (all) =>
        all.orWhereNotNull('refundStatus').orWhereNotNull('chargeback')
      )
      .preload('refunds')
    return payments
      .filter((payment) => !this.#agrees(payment, reversals.get(payment.id) ?? NO_REVERSALS))
      .map(({ sessionId }) => sessionId)
  }

  /** Totals can be compared only where no refund was left out for its age. */
  #agrees(payment: Payment, { refunds, ...disputes }: Reversals): boolean {
    const expected = { ...disputes, ...(!this.scope.since && refundTotalsOf(refunds)) }
    return (
      Object.entries(expected).every(([field, value]) => payment.$attributes[field] === value) &&
      refunds.every(({ id, status, reason }) =>
        payment.refunds.some((it) => it.id === id && it.status === status && it.reason === reason)
      )
    )
  }
}
