import type { DateTime } from 'luxon'

/** What has become of a payment since it was made. */
export type Reversals = {
  refundedAmount: number
  /** Null when no refund was ever made. */
  refundStatus: 'pending' | 'succeeded' | 'failed' | null
  /** An inquiry is not a chargeback. */
  chargeback: 'open' | 'won' | 'lost' | null
  lostAmount: number
}

export type ReportedPayment = Reversals & {
  id: string
  amount: number
  currency: string
  method: string | null
  paidAt: DateTime
  /** A test payment in a test installation, or a live one in a live installation. */
  isInOurMode: boolean
}

export type NamedIds = Partial<
  Record<'purchase_id' | 'voter_id' | 'candidate_id' | 'period_id', string>
>

/** Everything that Stripe held about one of our checkouts at one moment. */
export type CheckoutReport = {
  sessionId: string
  namedIds: NamedIds
  /** A later question to Stripe has a higher number. */
  reading: number
  /** `confirming` is paid, at a time that Stripe cannot tell us yet. */
  state: 'open' | 'declined' | 'voucher' | 'confirming' | 'paid' | 'expired' | 'unpaid'
  /** Where she can go on: the checkout page, or her voucher. */
  url?: string | null
  payment?: ReportedPayment
}

export const NO_REVERSALS: Reversals = {
  refundedAmount: 0,
  refundStatus: null,
  chargeback: null,
  lostAmount: 0,
}
