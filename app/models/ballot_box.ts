import db from '@adonisjs/lucid/services/db'
import type Vote from '#models/vote'
import StatementBatcher from '#support/database/statement_batcher'

/** In the voters' order, so that two statements that share some cannot deadlock. */
const INSERT = `
  insert into votes (period_id, candidate_id, user_id, kind, cast_at, contest_day, receipt_code)
  select period_id, candidate_id, user_id, 'free', cast_at, contest_day, receipt_code
  from json_populate_recordset(null::votes, ?) order by user_id
  on conflict do nothing
  returning id, receipt_code`

/** PostgreSQL's classes for a broken rule and for a deadlock. After either, nothing was stored. */
const REFUSED = /^(23|40)/

const batcher = new StatementBatcher(insertTogether)

/**
 * Stores a free vote that has passed its hooks, in one statement and one commit with those that
 * arrive beside it. Gives its id once it has committed, or null if she has another vote that day.
 */
export function putInBallotBox(vote: Vote): Promise<number | null> {
  return batcher.add(vote)
}

async function insertTogether(votes: Vote[]): Promise<(number | null | Promise<number | null>)[]> {
  try {
    const { rows } = await db.rawQuery<{ rows: { id: number; receipt_code: string }[] }>(INSERT, [
      JSON.stringify(votes.map(columnsOf)),
    ])
    const ids = new Map(rows.map((row) => [row.receipt_code, row.id]))
    // A double tap brings one receipt twice, and only one of the two was stored.
    return votes.map(({ receiptCode }) => {
      const id = ids.get(receiptCode!) ?? null
      ids.delete(receiptCode!)
      return id
    })
  } catch (error) {
    if (votes.length === 1 || !REFUSED.test((error as { code?: string }).code ?? '')) throw error
    // One refusal undoes the whole statement, so each vote now gets an answer of its own.
    return votes.map((vote) => insertTogether([vote]).then(([id]) => id))
  }
}

function columnsOf(vote: Vote): object {
  return {
    period_id: vote.periodId,
    candidate_id: vote.candidateId,
    user_id: vote.userId,
    cast_at: vote.castAt.toJSDate(),
    contest_day: vote.contestDay,
    receipt_code: vote.receiptCode,
  }
}
