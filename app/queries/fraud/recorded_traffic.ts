import db from '@adonisjs/lucid/services/db'
import type { Arrival, Ballot } from '#models/fraud/traffic'

export async function allArrivals(): Promise<Arrival[]> {
  const { rows } = await db.rawQuery(
    `select user_id as "userId", network_hash as network, date_part('epoch', seen_at) * 1000 as at
     from voter_networks order by seen_at, user_id`
  )
  return rows
}

/** Voided ones too, since they are part of the pattern that later votes continue. */
export async function freeBallots(periodId: number, candidateId: number): Promise<Ballot[]> {
  const { rows } = await db.rawQuery(
    `select id, user_id as "userId", date_part('epoch', cast_at) * 1000 as at,
       date_part('epoch', (cast_at at time zone (select contest_time_zone()))::time) * 1000 as "timeOfDay"
     from supporter_tallies join votes using (user_id, period_id, candidate_id)
     where period_id = ? and candidate_id = ? and kind = 'free'
     order by cast_at, id`,
    [periodId, candidateId]
  )
  return rows
}
