import db from '@adonisjs/lucid/services/db'
import type User from '#models/user'
import StatementBatcher from '#support/database/statement_batcher'
import { withRanks } from '#support/ranks'
import { steady } from '#support/steady'

/** Known by her public nickname alone. `isReader` marks the row of the voter who is looking. */
export type Supporter = { nickname: string | null; votes: number; rank: number; isReader?: boolean }

/** How many of a candidate's supporters have given her exactly this many votes. */
type Level = { votes: number; supporters: number }

type Summary = { top: Supporter[]; levels: Level[] }

export const SUPPORTERS_SHOWN = 10

const NICKNAME = '(select nickname from users where id = user_id and banned_at is null)'

const HERS = 'period_id = asked.period_id and candidate_id = asked.candidate_id'

/** With many candidates, a crowd asks for many of these at once. */
const summaries = new StatementBatcher(async (asked: [periodId: number, candidateId: number][]) => {
  const { rows } = await db.rawQuery<{ rows: Summary[] }>(
    `select (
       select coalesce(json_agg(
         json_build_object('nickname', ${NICKNAME}, 'votes', votes) order by votes desc, user_id
       ), '[]') from (
         select user_id, votes from supporter_tallies where ${HERS} and votes > 0
         order by votes desc, user_id limit ${SUPPORTERS_SHOWN}
       ) leaders
     ) as top, (
       select coalesce(json_agg(levels), '[]') from (
         select votes, sum(supporters) as supporters from supporter_levels where ${HERS} group by votes
       ) levels
     ) as levels
     from unnest(?::int[], ?::int[]) with ordinality as asked (period_id, candidate_id, turn)
     order by turn`,
    [asked.map(([periodId]) => periodId), asked.map(([, candidateId]) => candidateId)]
  )
  return rows
})

/** These are true figures. Pages get them through `PublicResults`, which knows what is hidden. */
export default class SupporterRanking {
  constructor(
    private periodId: number,
    private candidateId: number
  ) {}

  async summary(): Promise<Summary> {
    const { periodId, candidateId } = this
    const { top, levels } = await summaries.add([periodId, candidateId])
    return { top: steady(`supporters:${periodId}:${candidateId}`, withRanks(top)), levels }
  }

  async page(limit: number, offset: number, reader?: User): Promise<Supporter[]> {
    const [rows, { levels }] = await Promise.all([
      this.#rows(limit, offset, reader),
      this.summary(),
    ])
    return rows.map((row) => ({ ...row, rank: rankAmong(levels, row.votes) }))
  }

  /** Her row as others see it, or null if she has given nothing. */
  async placeOf(reader: User, levels?: Level[]): Promise<Supporter | null> {
    const votes = await reader.votesGivenTo(this.periodId, this.candidateId)
    if (votes === 0) return null
    const nickname = reader.isBarred ? null : reader.nickname
    const known = levels ? { levels } : await this.summary()
    return { nickname, votes, rank: rankAmong(known.levels, votes), isReader: true }
  }

  async #rows(limit: number, offset: number, reader?: User): Promise<Omit<Supporter, 'rank'>[]> {
    const { rows } = await db.rawQuery(
      `select ${NICKNAME}, votes, user_id = ? as "isReader"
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
