import db from '@adonisjs/lucid/services/db'
import type Entry from '#models/entry'

export type RefundProgress = {
  total: number
  /** Nothing of them is left with us. */
  refunded: number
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
       count(*) filter (where state = 'waiting') as waiting,
       count(*) filter (where state = 'stuck') as stuck
     from (
       select case
         when held + disputed + kept <= 0 then 'refunded'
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
