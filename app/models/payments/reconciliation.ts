import type { DateTime } from 'luxon'
import { allReversals } from '#gateways/stripe/reversals'
import { paidSessionIds } from '#gateways/stripe/sessions'
import Installation from '#models/installation'
import type { Reversals } from '#models/payments/checkout_report'
import { settleInBatches } from '#models/payments/in_batches'
import Payment from '#models/payments/payment'
import Purchase from '#models/payments/purchase'
import type { Settled } from '#models/payments/settlement'
import { settleSession } from '#models/payments/stripe_news'

/** Finds what webhooks missed, by comparing Stripe's lists with our records. */
export default class Reconciliation {
  /** `since` limits the search for unknown payments. Refunds and disputes are always read whole. */
  constructor(private since?: DateTime) {}

  /** Gives what it changed. */
  async run(): Promise<Settled[]> {
    const sessionIds = new Set([
      ...(await this.#stillProcessing()),
      ...(await this.#paidButUnrecorded()),
      ...(await this.#reversedDifferently()),
    ])
    return settleInBatches([...sessionIds], (id) => settleSession(id, 'reconciliation'))
  }

  async #stillProcessing(): Promise<string[]> {
    const purchases = await Purchase.query().where('status', 'processing').whereNotNull('sessionId')
    return purchases.map(({ sessionId }) => sessionId!)
  }

  async #paidButUnrecorded(): Promise<string[]> {
    const installation = await Installation.current()
    const paid = await paidSessionIds(installation.id, this.since)
    const recorded = await Payment.query()
      .select('sessionId')
      .whereRaw('session_id = any(?)', [paid])
    const known = new Set(recorded.map(({ sessionId }) => sessionId))
    return paid.filter((id) => !known.has(id))
  }

  async #reversedDifferently(): Promise<string[]> {
    const reversals = await allReversals()
    const payments = await Payment.query().whereRaw('id = any(?)', [[...reversals.keys()]])
    return payments
      .filter((payment) =>
        Object.entries(reversals.get(payment.id)!).some(
          ([field, value]) => payment[field as keyof Reversals] !== value
        )
      )
      .map(({ sessionId }) => sessionId)
  }
}
