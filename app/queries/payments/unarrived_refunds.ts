import db from '@adonisjs/lucid/services/db'
import type { DatabaseQueryBuilderContract } from '@adonisjs/lucid/types/querybuilder'
import Payment from '#models/payments/payment'
import type { State } from '#models/payments/purchase_money'

export type UnarrivedRefund = { payment: Payment; state: State; amount: number }

/** How many payments have a refund that failed, waits for our balance, or is otherwise on its way. */
export type UnarrivedCounts = { failed: number; short: number; waiting: number }

const STATES = ['refund_failed', 'refund_pending', 'refund_needs_action', 'refund_due']

/** Refunds that were asked for and have not reached the buyer: the failed first, then the oldest. */
export async function unarrivedRefunds(limit: number, offset: number): Promise<UnarrivedRefund[]> {
  const rows = await unarrived()
    .select('payment_id as id', 'state')
    .orderByRaw(`state = 'refund_failed' desc, payments.paid_at, payment_id`)
    .limit(limit)
    .offset(offset)
  const payments = await Payment.query()
    .whereIn(
      'id',
      rows.map(({ id }) => id)
    )
    .preload('refunds')
  return rows.map(({ id, state }) => {
    const payment = payments.find((it) => it.id === id)!
    return { payment, state, amount: payment.refundingAmount || payment.balance }
  })
}

export async function countUnarrivedRefunds(): Promise<UnarrivedCounts> {
  const isShort = `exists (select from stripe_refunds refund where refund.payment_id = payments.id
    and refund.status = 'pending' and reason = 'insufficient_funds')`
  const [counts] = await unarrived().select(
    db.raw(`count(*) filter (where state = 'refund_failed') as failed,
      count(*) filter (where ${isShort}) as short,
      count(*) filter (where state <> 'refund_failed' and not ${isShort}) as waiting`)
  )
  return counts
}

function unarrived(): DatabaseQueryBuilderContract<any> {
  return db
    .from('takings')
    .join('payments', 'payments.id', 'payment_id')
    .whereRaw(
      '(refund_status is not null or refund_wanted_at is not null or refund_error is not null)'
    )
    .whereIn('state', STATES)
}
