import type Payment from '#models/payments/payment'

/** `reason` is Stripe's code or one of ours. Both are keys under `refunds` in the messages. */
export type RefundTrouble = {
  hasFailed: boolean
  reason: string
  remedy: 'wait' | 'ask_buyer' | 'top_up' | 'top_up_and_retry' | 'fix_key' | 'retry' | 'repay'
}

const REMEDIES: Record<string, RefundTrouble['remedy']> = {
  insufficient_funds: 'top_up_and_retry',
  balance_insufficient: 'top_up_and_retry',
  key_refused: 'fix_key',
  lost_or_stolen_card: 'repay',
  expired_or_canceled_card: 'repay',
}

/** Why a refund that was asked for has not reached the buyer. `payment` comes with its refunds. */
export function refundTroubleOf(payment: Payment): RefundTrouble | null {
  const { refunds, refundStatus, refundError, refundWantedAt } = payment
  const stripeReason = refunds.findLast(({ status }) => status === refundStatus)?.reason
  const underWay = (reason: string, remedy: RefundTrouble['remedy']): RefundTrouble => {
    return { hasFailed: false, reason, remedy }
  }

  if (refundStatus === 'requires_action') return underWay('requires_action', 'ask_buyer')
  if (refundStatus === 'pending') {
    const isShort = stripeReason === 'insufficient_funds'
    return underWay(stripeReason ?? 'processing', isShort ? 'top_up' : 'wait')
  }
  if (payment.balance === 0 || payment.chargeback === 'open') return null
  if (refundWantedAt) return underWay('queued', 'wait')
  if (!refundError && refundStatus !== 'failed') return null

  const reason = refundError ?? stripeReason ?? 'unknown'
  const remedy = payment.isRefundable ? (REMEDIES[reason] ?? 'retry') : 'repay'
  return { hasFailed: true, reason, remedy }
}
