import Payment, { type Problem } from '#models/payments/payment'

type HoldCause = Problem | 'refund_due' | 'partial_refund' | 'refund_failed' | 'dispute_lost'

export type HeldMoney = { payment: Payment; held: number; cause: HoldCause }

type Page = { limit?: number; offset?: number }

/** Money that we have and gave no counted votes for, oldest first. */
export async function heldMoney({ limit, offset = 0 }: Page = {}): Promise<HeldMoney[]> {
  const payments = await Payment.query()
    .whereIn('id', (takings) => takings.from('takings').select('payment_id').where('held', '>', 0))
    .preload('purchase', (purchase) => purchase.preload('candidate'))
    .orderBy('paidAt')
    .orderBy('id')
    .if(limit, (query) => query.limit(limit!))
    .offset(offset)
  return payments.map((payment) => ({ payment, held: payment.balance, cause: causeOf(payment) }))
}

function causeOf({ problem, refundError, refundStatus, chargeback }: Payment): HoldCause {
  if (problem) return problem
  if (chargeback === 'lost') return 'dispute_lost'
  if (refundError || refundStatus === 'failed') return 'refund_failed'
  return refundStatus ? 'partial_refund' : 'refund_due'
}
