import db from '@adonisjs/lucid/services/db'
import { ledgerHealth } from '#queries/ledger/ledger_health'
import { now } from '#support/time/clock'

export type VitalSigns = {
  freeVotes: number
  paidVotes: number
  settlingSeconds: number
  sealingSeconds: number
}

/** Totals only: a candidate's own may be hidden, and metrics leave the building. */
export async function vitalSigns(): Promise<VitalSigns> {
  const votes = await db.rawQuery(
    `select coalesce(sum(free), 0) as "freeVotes", coalesce(sum(paid), 0) as "paidVotes"
     from entry_tallies join voting_periods on id = period_id where is_active`
  )
  // From the payment to the first time that its purchase succeeded; a won dispute is no delay.
  const settling = await db.rawQuery(
    `select coalesce(max(extract(epoch from step.created_at - paid_at)), 0)::float as seconds
     from (select * from purchase_steps order by id desc limit 5000) step
     join purchases on purchases.id = purchase_id
     where step.status = 'succeeded' and step.created_at > ? and not exists (
       select from purchase_steps earlier
       where earlier.purchase_id = step.purchase_id and earlier.id < step.id
         and earlier.status = 'succeeded'
     )`,
    [now().minus({ minutes: 5 }).toISO()]
  )
  const { lagSeconds } = await ledgerHealth()
  return { ...votes.rows[0], settlingSeconds: settling.rows[0].seconds, sealingSeconds: lagSeconds }
}
