import { belongsTo, scope } from '@adonisjs/lucid/orm'
import type { BelongsTo } from '@adonisjs/lucid/types/relations'
import { PaymentSchema } from '#database/schema'
import Refusal from '#exceptions/refusal'
import Change, { requireReason, type ReasonedAct } from '#models/change'
import type { NamedIds, Reversals } from '#models/payments/checkout_report'
import Purchase from '#models/payments/purchase'
import { withTransaction, type Transaction } from '#support/database/transaction'
import { now } from '#support/time/clock'

export type Problem =
  'no_purchase' | 'wrong_session' | 'wrong_amount' | 'wrong_currency' | 'wrong_mode'

/** Money that Stripe took for us, by its payment intent. One with a `problem` bought nothing. */
export default class Payment extends PaymentSchema {
  static selfAssignPrimaryKey = true

  /** The same rule as `isRefundable`. */
  static refundable = scope((query) => {
    query.whereRaw(
      `refunded_amount < amount and repaid_amount = 0 and coalesce(chargeback, 'won') = 'won'`
    )
  })

  declare problem: Problem | null
  declare namedIds: NamedIds
  declare refundStatus: Reversals['refundStatus']
  declare chargeback: Reversals['chargeback']

  @belongsTo(() => Purchase)
  declare purchase: BelongsTo<typeof Purchase>

  /** What has not gone back to the payer by any route. */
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

  /** Saves and logs the wish. `Refund` carries it out. */
  wantRefund(act: ReasonedAct): Promise<void> {
    return this.#actOn(act, async (trx) => {
      if (!this.isRefundable) {
        throw new Refusal(
          `payments.refusals.${this.balance ? 'not_refundable' : 'nothing_to_refund'}`
        )
      }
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

  /** Records that all the money held without votes went back some other way than by Stripe. */
  recordRepayment(act: ReasonedAct): Promise<void> {
    return this.#actOn(act, async (trx) => {
      const { held } = await trx.from('takings').where('payment_id', this.id).first()
      if (held === 0) throw new Refusal('payments.refusals.nothing_held')
      if (this.refundWantedAt) throw new Refusal('payments.refusals.refund_under_way')

      this.repaidAmount += held
      await Change.saving(this, { ...act, action: 'payment.repay' })
      if (!this.problem) await this.#markPurchaseRefunded(trx)
    })
  }

  #actOn(act: ReasonedAct, work: (trx: Transaction) => Promise<void>): Promise<void> {
    return withTransaction(this, async (trx) => {
      requireReason(act)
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
