import db from '@adonisjs/lucid/services/db'
import StatementBatcher from '#support/database/statement_batcher'
import type { Transaction } from '#support/database/transaction'

// Every signed-in request asks these. They are never cached, so a ban or a vote holds at once.

type VoterDay = { userId: number; day: string }

const accounts = new StatementBatcher(async (ids: number[]) => {
  const { rows } = await db.rawQuery<{ rows: { id: number }[] }>(
    'select * from users where id = any(?)',
    [ids]
  )
  const byId = new Map(rows.map((row) => [row.id, row]))
  return ids.map((id) => byId.get(id))
})

const freeVotes = new StatementBatcher((asked: VoterDay[]) => whichHaveFreeVotes(asked))

const lastCandidates = new StatementBatcher(async (ids: number[]) => {
  const { rows } = await db.rawQuery<{ rows: { candidateId: number | null }[] }>(
    `select (select candidate_id from votes where kind = 'free' and user_id = asked.id
             order by contest_day desc limit 1) as "candidateId"
     from unnest(?::bigint[]) with ordinality asked (id, place) order by place`,
    [ids]
  )
  return rows.map(({ candidateId }) => candidateId)
})

export function accountRowOf(id: number): Promise<object | undefined> {
  return accounts.add(id)
}

/** Whom her last free vote was for. */
export function lastCandidateIdOf(userId: number): Promise<number | null> {
  return lastCandidates.add(userId)
}

export async function hasFreeVote(asked: VoterDay, trx?: Transaction): Promise<boolean> {
  if (!trx) return freeVotes.add(asked)
  const [found] = await whichHaveFreeVotes([asked], trx)
  return found
}

async function whichHaveFreeVotes(asked: VoterDay[], trx?: Transaction): Promise<boolean[]> {
  const { rows } = await (trx ?? db).rawQuery<{ rows: VoterDay[] }>(
    `select user_id as "userId", contest_day as day from votes
     where kind = 'free' and user_id = any(?) and contest_day = any(?)`,
    [asked.map(({ userId }) => userId), [...new Set(asked.map(({ day }) => day))]]
  )
  const found = new Set(rows.map(({ userId, day }) => `${userId} ${day}`))
  return asked.map(({ userId, day }) => found.has(`${userId} ${day}`))
}
