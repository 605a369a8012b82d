import db from '@adonisjs/lucid/services/db'
import type Entry from '#models/entry'

export type RefundProgress = {
  total: number
  /** All their money is back with the buyer. */
  refunded: number
  /** Stripe has made the refund, and it has not arrived. */
  underWay: number
  /** The job has still to ask Stripe. */
  waiting: number
  /** Refused, failed or charged back: staff must look. */
  stuck: number
}

/** How far the payments for one entry have been given back. */
export async function refundProgress({ periodId, candidateId }: Entry): Promise<RefundProgress> {
  const { rows } = await db.rawQuery(
    `select count(*) as total,
       count(*) filter (where state = 'refunded') as refunded,
       count(*) filter (where state = 'under_way') as "underWay",
       count(*) filter (where state = 'waiting') as waiting,
       count(*) filter (where state = 'stuck') as stuck
     from (
       select case
         when held + disputed + kept <= 0 then case refunding when 0 then 'refunded' else 'under_way' end
         when disputed > 0 then 'stuck'
         when refund_wanted_at is not null then 'waiting'
         when held > 0 or refund_error is not null then 'stuck'
       end as state
       from takings join payments on payments.id = payment_id
       where period_id = ? and candidate_id = ?
     ) states`,
    [periodId, candidateId]
  )
  return rows[0]
}
