import { DateTime } from 'luxon'
import db from '@adonisjs/lucid/services/db'
import type FraudGroup from '#models/fraud/fraud_group'
import { votersWithVotes } from '#queries/admin/voters'

/** An SVG path with a dot for each vote, in a box 288 wide (five minutes each) and 100 high. */
export type Plot = { path: string; firstDay: DateTime; lastDay: DateTime }

export type SignsOfLife = { buyers: number; nicknamed: number; roamers: number }

const VOTES = 'fraud_group_votes join votes on votes.id = vote_id where group_id = ?'

export function accountsOf(group: FraudGroup): ReturnType<typeof votersWithVotes> {
  return votersWithVotes().whereRaw(`id in (select user_id from ${VOTES})`, [group.id])
}

/** How many of the group's accounts did things that a ring has no reason to do. */
export async function signsOfLife(group: FraudGroup): Promise<SignsOfLife> {
  const { rows } = await db.rawQuery(
    `select count(nickname) as nicknamed,
       count(*) filter (where exists (
         select from purchases where user_id = users.id and status = 'succeeded' and price_yen > 0
       )) as buyers,
       count(*) filter (where exists (
         select from supporter_tallies where user_id = users.id and candidate_id <> ?
       )) as roamers
     from users where id in (select user_id from ${VOTES})`,
    [group.candidateId, group.id]
  )
  return rows[0]
}

export async function plotOf(group: FraudGroup): Promise<Plot> {
  const { rows } = await db.rawQuery(
    `select distinct contest_day as day, contest_day - min(contest_day) over () as line,
       floor(date_part('epoch', (cast_at at time zone (select contest_time_zone()))::time) / 300) as x
     from ${VOTES} order by 1`,
    [group.id]
  )
  const lines = rows.at(-1).line + 1
  const dots = rows.map(
    ({ x, line }: any) => `M${x + 0.5} ${(((line + 0.5) * 100) / lines).toFixed(1)}h0`
  )
  return {
    path: dots.join(''),
    firstDay: DateTime.fromISO(rows[0].day),
    lastDay: DateTime.fromISO(rows.at(-1).day),
  }
}
