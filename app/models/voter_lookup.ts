import db from '@adonisjs/lucid/services/db'
import StatementBatcher from '#support/database/statement_batcher'
import type { Transaction } from '#support/database/transaction'

/** What a voter has done, as seen on one contest day. */
export type Activity = {
  /** She has cast that day's free vote. */
  hasVoted: boolean
  /** Whom her last free vote was for. */
  lastCandidateId: number | null
  /** Her counted votes, free and paid. */
  given: [periodId: number, candidateId: number, votes: number][]
}

type Asked = { id: number; day: string }

/** Beside these, it has the columns of her account. */
type Row = { place: number; activity: Activity }

/** Without her two dates, which only staff's pages show, and which take long to turn into Luxon's. */
const LOOK_UP = `
  select place, activity, (account).id, (account).provider, (account).provider_id,
    (account).provider_account_id, (account).name, (account).email, (account).nickname,
    (account).session_version, (account).carried_vote_day, (account).banned_at, (account).deleted_at
  from voter_activity(?, ?)`

const batcher = new StatementBatcher((asked: Asked[]) => lookUpTogether(asked))

/**
 * All that a signed-in request needs to know of her, in a statement that it shares with those that
 * arrive beside it. It is never cached, so a ban or a vote holds at once.
 */
export async function lookUpVoter(asked: Asked, trx?: Transaction): Promise<Row | undefined> {
  if (!trx) return batcher.add(asked)
  const [row] = await lookUpTogether([asked], trx)
  return row
}

async function lookUpTogether(asked: Asked[], trx?: Transaction): Promise<(Row | undefined)[]> {
  const { rows } = await (trx ?? db).rawQuery<{ rows: Row[] }>(LOOK_UP, [
    asked.map(({ id }) => id),
    asked.map(({ day }) => day),
  ])
  const byPlace = new Map(rows.map((row) => [row.place, row]))
  return asked.map((_, index) => byPlace.get(index + 1))
}
