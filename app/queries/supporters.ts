import db from '@adonisjs/lucid/services/db'
import StatementBatcher from '#support/database/statement_batcher'
import { withRanks } from '#support/ranks'

// These are true figures. Pages get them through `PublicResults`, which knows what is hidden.

export type Support = { votes: number; rank: number }

export type Supporter = Support & { nickname: string | null }

/** How many of a candidate's supporters have given her exactly this many votes. */
export type Level = { votes: number; supporters: number }

export const SUPPORTERS_SHOWN = 10

type Giving = { userId: number; periodId: number; candidateId: number }

const givings = new StatementBatcher(async (asked: Giving[]) => {
  const { rows } = await db.rawQuery<{ rows: (Giving & { votes: number })[] }>(
    `select user_id as "userId", period_id as "periodId", candidate_id as "candidateId", votes
     from supporter_tallies where user_id = any(?)`,
    [asked.map(({ userId }) => userId)]
  )
  const keyOf = (it: Giving) => `${it.userId} ${it.periodId} ${it.candidateId}`
  const votes = new Map(rows.map((row) => [keyOf(row), row.votes]))
  return asked.map((giving) => votes.get(keyOf(giving)) ?? 0)
})

/** One voter's counted votes for one entry. */
export function votesGiven(giving: Giving): Promise<number> {
  return givings.add(giving)
}

/** Known by their public nicknames alone. */
export async function topSupporters(periodId: number, candidateId: number): Promise<Supporter[]> {
  const { rows } = await db.rawQuery(
    `select (select nickname from users where id = user_id and banned_at is null), votes
     from supporter_tallies where period_id = ? and candidate_id = ? and votes > 0
     order by votes desc, user_id limit ?`,
    [periodId, candidateId, SUPPORTERS_SHOWN]
  )
  return withRanks<Omit<Supporter, 'rank'>>(rows)
}

export async function supporterLevels(periodId: number, candidateId: number): Promise<Level[]> {
  const { rows } = await db.rawQuery(
    `select votes, sum(supporters) as supporters from supporter_levels
     where period_id = ? and candidate_id = ? group by votes`,
    [periodId, candidateId]
  )
  return rows
}

export function rankAmong(levels: Level[], votes: number): number {
  return levels.reduce((rank, level) => rank + (level.votes > votes ? level.supporters : 0), 1)
}
