import db from '@adonisjs/lucid/services/db'
import type { ModelQueryBuilderContract } from '@adonisjs/lucid/types/model'
import Refusal from '#exceptions/refusal'
import { availableYen } from '#gateways/stripe/account'
import { ifUnavailable, withStripeTimeLimit } from '#gateways/stripe/client'
import { refundRest } from '#gateways/stripe/reversals'
import Change, { requireReason, type ReasonedAct } from '#models/change'
import { previewOf, requireAsShown, type Preview } from '#models/confirmation'
import Entry from '#models/entry'
import Payment from '#models/payments/payment'
import Purchase from '#models/payments/purchase'
import { settleInBatches, type OnChange } from '#services/payments/paced_settling'
import type { Settled } from '#services/payments/settlement'
import { settleSession } from '#services/payments/stripe_sync'
import type { Transaction } from '#support/database/transaction'
import { now } from '#support/time/clock'

/** How far a refund has got. `queued` is left to the job, and `taken_back` was a free package. */
export type RefundOutcome =
  'refunded' | 'pending' | 'requires_action' | 'failed' | 'queued' | 'taken_back'

/**
 * Gives back all that is left of a payment. The wish is saved before Stripe is asked, so that a
 * job finishes it whatever happens next. Votes are voided once Stripe has the refund.
 */
export default class Refund {
  constructor(private payment: Payment) {}

  /** Of a free package, it only takes the votes back. */
  static async ofPurchase(purchase: Purchase, act: ReasonedAct): Promise<RefundOutcome> {
    if (purchase.isFree) return this.#takeBack(purchase, act)

    const payment = await purchase.related('payment').query().first()
    if (!payment) throw new Refusal('payments.refusals.nothing_to_refund')
    return new Refund(payment).request(act)
  }

  /** What `requestAllFor` would send back. */
  static async previewOfAllFor(entry: Entry, trx?: Transaction): Promise<Preview<{ yen: number }>> {
    const yen = db.raw(`coalesce(sum(amount - refunded_amount), 0) as yen`)
    const [{ $extras: sums }] = await unrequestedFor(entry, trx)
      .where('currency', 'jpy')
      .select(yen)
    return previewOf({ yen: sums.yen })
  }

  /** Leaves every payment for a withdrawn candidate to the job, and says how many that is. */
  static requestAllFor({ id }: Entry, act: ReasonedAct): Promise<number> {
    return db.transaction(async (trx) => {
      requireReason(act)
      const entry = await Entry.findOrFail(id, { client: trx })
      if (!entry.isWithdrawn) throw new Refusal('payments.refusals.not_withdrawn')
      requireAsShown(await this.previewOfAllFor(entry, trx), act)

      const [payments] = await unrequestedFor(entry, trx).update({
        refundWantedAt: now().toJSDate(),
        refundError: null,
      })
      await Change.record(trx, entry, { ...act, action: 'entry.refund', after: { payments } })
      return payments
    })
  }

  /** What Stripe has to pay refunds from, or null if it does not say. */
  static availableYen(): Promise<number | null> {
    return withStripeTimeLimit(availableYen).catch(ifUnavailable(null))
  }

  /** One under a chargeback waits for its outcome, since Stripe would refuse. */
  static async carryOutAll(source: string, onChange?: OnChange): Promise<void> {
    const wanted = await Payment.query()
      .whereNotNull('refundWantedAt')
      .withScopes((scopes) => scopes.refundable())
      .orderBy('refundWantedAt')
    await settleInBatches(wanted, (payment) => new Refund(payment).#carryOut(source), onChange)
  }

  static #takeBack({ id }: Purchase, act: ReasonedAct): Promise<RefundOutcome> {
    return db.transaction(async (trx) => {
      requireReason(act)
      const purchase = (await Purchase.lock(id, trx))!
      if (purchase.status === 'refunded') throw new Refusal('payments.refusals.nothing_to_refund')

      purchase.source = 'refund'
      await Change.saving(purchase.merge({ status: 'refunded' }), {
        ...act,
        action: 'purchase.refund',
      })
      return 'taken_back' as const
    })
  }

  async request(act: ReasonedAct): Promise<RefundOutcome> {
    await this.payment.wantRefund(act)
    const asking = withStripeTimeLimit(() => this.#carryOut('refund'))
    if ((await asking.catch(ifUnavailable('queued'))) === 'queued') return 'queued'

    const { balance, chargeback, refundStatus } = await this.payment.refresh()
    if (balance > 0 || chargeback === 'lost') return 'failed'
    return refundStatus === 'pending' || refundStatus === 'requires_action'
      ? refundStatus
      : 'refunded'
  }

  async #carryOut(source: string): Promise<Settled | null> {
    // A long run's list may be old by now, and the money repaid another way.
    const { id, sessionId, refundWantedAt } = await this.payment.refresh()
    if (!refundWantedAt) return null

    const refusal = await refundRest(id)
    const settled = await settleSession(sessionId, source, { hasDispute: Boolean(refusal) })
    await this.payment.closeRefundWish(refusal)
    return settled
  }
}

function unrequestedFor(
  { periodId, candidateId }: Entry,
  client?: Transaction
): ModelQueryBuilderContract<typeof Payment> {
  return Payment.query({ client })
    .withScopes((scopes) => scopes.refundable())
    .whereNull('refundWantedAt')
    .whereHas('purchase', (purchases) => purchases.where({ periodId, candidateId }))
}
