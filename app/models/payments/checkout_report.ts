import type { DateTime } from 'luxon'

/** `requires_action` waits for the buyer's bank details. A cancelled refund has `failed`. */
export type RefundStatus = 'pending' | 'requires_action' | 'succeeded' | 'failed'

export type ReportedRefund = {
  id: string
  amount: number
  status: RefundStatus
  /** Stripe's code for why it is pending or has failed. */
  reason: string | null
  createdAt: DateTime
}

/** What has become of a payment since it was made. */
export type Reversals = {
  /** Newest first. */
  refunds: ReportedRefund[]
  /** An inquiry is not a chargeback. A dispute that was prevented by paying it is `lost`. */
  chargeback: 'open' | 'won' | 'lost' | null
  lostAmount: number
  /** What its disputes took from the balance, as a negative amount, or gave back. */
  disputeTransactions: { id: string; amount: number; at: string }[]
}

type RefundTotals = {
  /** Of the refunds that have not failed. */
  refundedAmount: number
  /** The part of that which has not reached the buyer. */
  refundingAmount: number
  /** Of one that is on its way, or else of the newest. Null when no refund was ever made. */
  refundStatus: RefundStatus | null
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
  refunds: [],
  chargeback: null,
  lostAmount: 0,
  disputeTransactions: [],
}

export function refundTotalsOf(refunds: ReportedRefund[]): RefundTotals {
  const having = (...statuses: RefundStatus[]): ReportedRefund[] =>
    statuses.flatMap((status) => refunds.filter((it) => it.status === status))
  const onTheirWay = having('requires_action', 'pending')
  return {
    refundedAmount: totalOf([...onTheirWay, ...having('succeeded')]),
    refundingAmount: totalOf(onTheirWay),
    refundStatus: (onTheirWay[0] ?? refunds[0])?.status ?? null,
  }
}

export function totalOf(items: { amount: number }[]): number {
  return items.reduce((sum, { amount }) => sum + amount, 0)
}
