import db from '@adonisjs/lucid/services/db'
import type User from '#models/user'
import { withRanks } from '#support/ranks'

/** Known by her public nickname alone. `isReader` marks the row of the voter who is looking. */
export type Supporter = { nickname: string | null; votes: number; rank: number; isReader?: boolean }

/** How many of a candidate's supporters have given her exactly this many votes. */
type Level = { votes: number; supporters: number }

export const SUPPORTERS_SHOWN = 10

/** These are true figures. Pages get them through `PublicResults`, which knows what is hidden. */
export default class SupporterRanking {
  constructor(
    private periodId: number,
    private candidateId: number
  ) {}

  async top(): Promise<Supporter[]> {
    return withRanks(await this.#rows(SUPPORTERS_SHOWN, 0))
  }

  async page(limit: number, offset: number, reader?: User): Promise<Supporter[]> {
    const [rows, levels] = await Promise.all([this.#rows(limit, offset, reader), this.levels()])
    return rows.map((row) => ({ ...row, rank: rankAmong(levels, row.votes) }))
  }

  /** Her row as others see it, or null if she has given nothing. */
  async placeOf(reader: User, levels = () => this.levels()): Promise<Supporter | null> {
    const votes = await reader.votesGivenTo(this.periodId, this.candidateId)
    if (votes === 0) return null
    const nickname = reader.isBarred ? null : reader.nickname
    return { nickname, votes, rank: rankAmong(await levels(), votes), isReader: true }
  }

  async levels(): Promise<Level[]> {
    const { rows } = await db.rawQuery(
      `select votes, sum(supporters) as supporters from supporter_levels
       where period_id = ? and candidate_id = ? group by votes`,
      [this.periodId, this.candidateId]
    )
    return rows
  }

  async #rows(limit: number, offset: number, reader?: User): Promise<Omit<Supporter, 'rank'>[]> {
    const { rows } = await db.rawQuery(
      `select (select nickname from users where id = user_id and banned_at is null), votes,
         user_id = ? as "isReader"
       from (
         select user_id, votes from supporter_tallies
         where period_id = ? and candidate_id = ? and votes > 0
         order by votes desc, user_id limit ? offset ?
       ) page order by votes desc, user_id`,
      [reader?.id ?? 0, this.periodId, this.candidateId, limit, offset]
    )
    return rows
  }
}

function rankAmong(levels: Level[], votes: number): number {
  return levels.reduce((rank, level) => rank + (level.votes > votes ? level.supporters : 0), 1)
}
