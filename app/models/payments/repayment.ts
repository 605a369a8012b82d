import { RepaymentSchema } from '#database/schema'

/** Money that staff paid back some other way than through Stripe. It never changes. */
export default class Repayment extends RepaymentSchema {}
