import { PayoutSchema } from '#database/schema'

/** A transfer from Stripe to the bank, as Stripe last reported it. */
export default class Payout extends PayoutSchema {
  static selfAssignPrimaryKey = true

  declare itemisation: 'awaited' | 'read' | 'none'
}
