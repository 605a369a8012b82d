import db from '@adonisjs/lucid/services/db'
import type { AdapterContract, LucidRow, ModelObject } from '@adonisjs/lucid/types/model'
import StatementBatcher from '#support/database/statement_batcher'

/** In the voters' order, so that two statements that share some cannot deadlock. */
const INSERT = `
  insert into votes (period_id, candidate_id, user_id, kind, cast_at, contest_day, receipt_code)
  select period_id, candidate_id, user_id, kind, cast_at, contest_day, receipt_code
  from json_populate_recordset(null::votes, ?) order by user_id
  on conflict (user_id, contest_day) where kind = 'free' do nothing
  returning id, receipt_code`

/** PostgreSQL's classes for a broken rule and for a deadlock. After either, nothing was stored. */
const REFUSED = /^(23|40)/

const box = new StatementBatcher<ModelObject, number>(insertTogether)

/**
 * Lucid's adapter, except that votes saved at the same moment outside a transaction share one
 * statement and one commit. Each has passed its hooks by then, and `save` still returns only once
 * it has committed.
 */
export function withBallotBox(adapter: AdapterContract): AdapterContract {
  return Object.assign(Object.create(adapter), {
    async insert(vote: LucidRow, columns: ModelObject): Promise<void> {
      if (vote.$trx) return adapter.insert(vote, columns)
      vote.$consumeAdapterResult({ id: await box.add(columns) })
    },
  })
}

async function insertTogether(votes: ModelObject[]): Promise<(number | Promise<number>)[]> {
  try {
    const { rows } = await db.rawQuery<{ rows: ModelObject[] }>(INSERT, [JSON.stringify(votes)])
    const ids = new Map(rows.map((row) => [row.receipt_code, row.id]))
    return votes.map((vote) => ids.get(vote.receipt_code) ?? refuseAsSecondOfTheDay())
  } catch (error) {
    if (votes.length === 1 || !REFUSED.test((error as { code?: string }).code ?? '')) throw error
    // One refusal undoes the whole statement, so each vote now gets an answer of its own.
    return votes.map((vote) => insertTogether([vote]).then(([id]) => id))
  }
}

/** Fails as the unique index would have, had the statement not passed over the row. */
async function refuseAsSecondOfTheDay(): Promise<never> {
  throw Object.assign(new Error('A second free vote'), { constraint: 'votes_one_free_per_day' })
}
