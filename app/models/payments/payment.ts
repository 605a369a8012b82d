import { belongsTo } from '@adonisjs/lucid/orm'
import type { BelongsTo } from '@adonisjs/lucid/types/relations'
import { PaymentSchema } from '#database/schema'
import type { NamedIds, Reversals } from '#models/payments/checkout_report'
import Purchase from '#models/payments/purchase'

export type Problem =
  'no_purchase' | 'wrong_session' | 'wrong_amount' | 'wrong_currency' | 'wrong_mode'

/** Money that Stripe took for us, by its payment intent. One with a `problem` bought nothing. */
export default class Payment extends PaymentSchema {
  static selfAssignPrimaryKey = true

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
}
