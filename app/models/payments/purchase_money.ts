import { BaseModel, column } from '@adonisjs/lucid/orm'
import { STATUSES } from '#models/payments/purchase_status'

/** A status says whether votes count. These say how far money without votes has gone back. */
export const STATES = [
  ...STATUSES,
  'refund_pending',
  'refund_needs_action',
  'refund_failed',
  'money_held',
  'mismatch',
  'taken_back',
] as const

export type State = (typeof STATES)[number]

/** A row of the view that tells every page and export what has become of a purchase's money. */
export default class PurchaseMoney extends BaseModel {
  static table = 'purchase_money'

  @column({ isPrimary: true })
  declare purchaseId: string

  @column()
  declare state: State

  @column()
  declare currency: string

  /** Back with the buyer: by a refund that succeeded, a chargeback or an outside repayment. */
  @column()
  declare returned: number

  /** In refunds that have not reached her. */
  @column()
  declare refunding: number

  /** Still with us, for no votes. */
  @column()
  declare owed: number
}
