import db from '@adonisjs/lucid/services/db'
import { withRanks } from '#support/ranks'

// These are true figures. Pages get them through `PublicResults`, which knows what is hidden.

export type Support = { votes: number; rank: number }

export type Supporter = Support & { nickname: string | null }

/** How many of a candidate's supporters have given her exactly this many votes. */
export type Level = { votes: number; supporters: number }

export const SUPPORTERS_SHOWN = 10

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
