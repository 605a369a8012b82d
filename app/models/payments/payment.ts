import type { DateTime } from 'luxon'
import { belongsTo, column, hasMany, scope } from '@adonisjs/lucid/orm'
import type { BelongsTo, HasMany } from '@adonisjs/lucid/types/relations'
import { PaymentSchema } from '#database/schema'
import Refusal from '#exceptions/refusal'
import Change, { requireReason, type ReasonedAct } from '#models/change'
import { previewOf, requireAsShown, type Preview } from '#models/confirmation'
import type { NamedIds, RefundStatus, Reversals } from '#models/payments/checkout_report'
import Purchase from '#models/payments/purchase'
import { refundTroubleOf, type RefundTrouble } from '#models/payments/refund_trouble'
import Repayment from '#models/payments/repayment'
import StripeRefund from '#models/payments/stripe_refund'
import { withTransaction, type Transaction } from '#support/database/transaction'
import { now } from '#support/time/clock'

export type Problem =
  'no_purchase' | 'wrong_session' | 'wrong_amount' | 'wrong_currency' | 'wrong_mode'

const REFUNDABLE = `refunded_amount < amount and repaid_amount = 0 and coalesce(chargeback, 'won') = 'won'`

/** Money that Stripe took for us, by its payment intent. One with a `problem` bought nothing. */
export default class Payment extends PaymentSchema {
  static selfAssignPrimaryKey = true

  /** The same rule as `isRefundable`. */
  static refundable = scope((query) => {
    query.whereRaw(REFUNDABLE)
  })

  /** The same rule as `isWarnedOf`. */
  static warnedOf = scope((query) => {
    query.whereNotNull('fraudWarnedAt').whereNull('fraudDismissedAt').whereRaw(REFUNDABLE)
  })

  declare problem: Problem | null
  declare namedIds: NamedIds
  declare refundStatus: RefundStatus | null
  declare chargeback: Reversals['chargeback']

  // pg would send a list as an SQL array.
  @column({ prepare: (list) => JSON.stringify(list) })
  declare disputeTransactions: Reversals['disputeTransactions']

  @belongsTo(() => Purchase)
  declare purchase: BelongsTo<typeof Purchase>

  @hasMany(() => StripeRefund, { onQuery: (refunds) => refunds.orderBy(['createdAt', 'id']) })
  declare refunds: HasMany<typeof StripeRefund>

  @hasMany(() => Repayment, { onQuery: (repayments) => repayments.orderBy('id') })
  declare repayments: HasMany<typeof Repayment>

  /** Does nothing for another shop's payment, or one that has its warning. */
  static async noteFraudWarning(id: string, warnedAt: DateTime): Promise<void> {
    await this.query()
      .where({ id })
      .whereNull('fraudWarnedAt')
      .update({ fraudWarnedAt: warnedAt.toJSDate() })
  }

  /** What has not gone back to the payer by any route, and is not on its way to her. */
  get balance(): number {
    return Math.max(0, this.amount - this.refundedAmount - this.lostAmount - this.repaidAmount)
  }

  /** A refund that failed counts too: the votes are gone by then, and the money is held. */
  get isReversed(): boolean {
    return Boolean(this.refundStatus) || this.chargeback === 'lost'
  }

  /** Stripe refunds nothing that is charged back, and knows nothing of an outside repayment. */
  get isRefundable(): boolean {
    return this.balance > 0 && this.repaidAmount === 0 && (this.chargeback ?? 'won') === 'won'
  }

  /** Its card was reported stolen, and a refund could still head off a chargeback. */
  get isWarnedOf(): boolean {
    return Boolean(this.fraudWarnedAt) && !this.fraudDismissedAt && this.isRefundable
  }

  /** For the confirmation of a refund or a repayment, which gives back the whole balance. */
  get preview(): Preview<{ amount: number }> {
    return previewOf({ amount: this.balance })
  }

  /** Needs `refunds` loaded. */
  get refundTrouble(): RefundTrouble | null {
    return refundTroubleOf(this)
  }

  /** Saves and logs the wish. `Refund` carries it out. */
  wantRefund(act: ReasonedAct): Promise<void> {
    return this.#actOn(act, async (trx) => {
      if (!this.isRefundable) {
        throw new Refusal(
          `payments.refusals.${this.balance ? 'not_refundable' : 'nothing_to_refund'}`
        )
      }
      requireAsShown(this.preview, act)
      this.refundWantedAt ??= now()
      this.refundError = null
      await this.save()
      await Change.record(trx, this, {
        ...act,
        action: 'payment.refund',
        after: { amount: this.balance },
      })
    })
  }

  /** Ends the wish, once Stripe has made the refund or has refused it with a `code`. */
  closeRefundWish(code: string | null): Promise<void> {
    return this.#whileLocked(async (trx) => {
      // Under a chargeback it waits for the outcome.
      if (!this.refundWantedAt || this.chargeback === 'open') return
      this.refundWantedAt = null
      this.refundError = code
      await this.save()
      if (!code) return
      await Change.record(trx, this, {
        by: { kind: 'system', name: 'Stripe' },
        action: 'payment.refund_refused',
        reason: code,
        after: { amount: this.balance },
      })
    })
  }

  /**
   * Records that all that is left went back some other way than by Stripe, and voids any votes.
   * That takes money held without votes, or a refund that Stripe refused.
   */
  recordRepayment(act: ReasonedAct): Promise<void> {
    return this.#actOn(act, async (trx) => {
      const { held, kept } = await trx.from('takings').where('payment_id', this.id).first()
      const amount = held || (this.refundError ? kept : 0)
      if (amount <= 0) throw new Refusal('payments.refusals.nothing_held')
      if (this.refundWantedAt) throw new Refusal('payments.refusals.refund_under_way')
      requireAsShown(this.preview, act)

      await Repayment.create(
        { paymentId: this.id, amount, reason: act.reason, actorName: act.by.name },
        { client: trx }
      )
      this.refundError = null
      await this.save()
      this.repaidAmount += amount
      await Change.saving(this, { ...act, action: 'payment.repay' })
      if (!this.problem) await this.#markPurchaseRefunded(trx)
    })
  }

  /** Keeps a counted purchase in spite of a fraud warning, or of a refund that Stripe refused. */
  letStand(act: ReasonedAct): Promise<void> {
    return this.#actOn(act, async (trx) => {
      const { kept } = await trx.from('takings').where('payment_id', this.id).first()
      if (this.refundWantedAt) throw new Refusal('payments.refusals.refund_under_way')
      if (kept <= 0 || !(this.refundError || this.isWarnedOf)) {
        throw new Refusal('refunds.dismissal.nothing')
      }
      if (this.isWarnedOf) this.fraudDismissedAt = now()
      this.refundError = null
      await this.save()
      await Change.record(trx, this, { ...act, action: 'payment.let_stand' })
    })
  }

  #actOn(act: ReasonedAct, work: (trx: Transaction) => Promise<void>): Promise<void> {
    return this.#whileLocked((trx) => {
      requireReason(act)
      return work(trx)
    })
  }

  #whileLocked(work: (trx: Transaction) => Promise<void>): Promise<void> {
    return withTransaction(this, async (trx) => {
      // In the order in which a settlement locks them.
      if (this.purchaseId) await Purchase.lock(this.purchaseId, trx)
      await trx.from('payments').where('id', this.id).forUpdate()
      await this.refresh()
      await work(trx)
    })
  }

  async #markPurchaseRefunded(client: Transaction): Promise<void> {
    const purchase = await Purchase.findOrFail(this.purchaseId, { client })
    purchase.source = 'repayment'
    await purchase.merge({ status: 'refunded' }).save()
  }
}
