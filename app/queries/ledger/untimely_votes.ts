import { DateTime } from 'luxon'
import db from '@adonisjs/lucid/services/db'
import type { Transaction } from '#support/database/transaction'

/** A free vote, or all the votes of a purchase. */
export type UntimelyVote = {
  id: number
  purchaseId: string | null
  castAt: DateTime
  number: number
  name: string
  nameEn: string | null
}

/**
 * The votes of `:period`, voided or not, that a wrong clock let in. A fast one dates them after a
 * close that was still to come, for which the minute allows two servers their difference. A slow one
 * dates them before an early close that they follow in the ledger, which cannot fault a result
 * that is certified already.
 */
export const UNTIMELY_VOTE_IDS = `
  select votes.id from votes join voting_periods period on period.id = period_id
  where period_id = :period
    and (cast_at < starts_at or cast_at > closes_at(period) + interval '1 minute')
  union
  select votes.id from ledger_entries entry
  join votes on votes.period_id = :period and receipt_hash(receipt_code) = entry.receipt
  where entry.period_id = :period and entry.kind = 'free' and position > (
    select max(position) from ledger_entries join voting_periods on id = period_id
    where period_id = :period and receipt is null and kind = 'deadline'
      and closed_at is not null and certified_at is null and details ->> 'to' = ledger_time(ends_at)
  )`

/** Those that still count, oldest first. */
export async function untimelyVotes(periodId: number, trx?: Transaction): Promise<UntimelyVote[]> {
  const { rows } = await (trx ?? db).rawQuery(
    `select min(vote.id) as id, purchase_id as "purchaseId", cast_at as "castAt",
       number, name, name_en as "nameEn"
     from counted_votes vote join entries using (period_id, candidate_id)
     join candidates on candidates.id = candidate_id
     where vote.id in (${UNTIMELY_VOTE_IDS})
     group by vote.receipt_code, purchase_id, cast_at, number, name, name_en order by 1`,
    { period: periodId }
  )
  return rows.map((row: { castAt: Date }) => ({ ...row, castAt: DateTime.fromJSDate(row.castAt) }))
}
