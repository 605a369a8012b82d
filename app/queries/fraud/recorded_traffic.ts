import db from '@adonisjs/lucid/services/db'
import type { Rows } from '#services/fraud/columns'
import { arrivalsFrom, Traffic, type Arrivals } from '#services/fraud/traffic'
import { inBatches } from '#support/database/batches'

const ROWS_PER_FETCH = 2000

export function allArrivals(): Promise<Arrivals> {
  return reading(
    `select user_id as "userId", dense_rank() over (order by network_hash collate "C") as network,
       date_part('epoch', seen_at) * 1000 as at
     from voter_networks order by seen_at, user_id`,
    [],
    arrivalsFrom
  )
}

/** Voided votes too, since they are part of the pattern that later ones continue. */
export function freeVoteTraffic(periodId: number, candidateId: number): Promise<Traffic> {
  return reading(
    `select id, user_id as "userId", date_part('epoch', cast_at) * 1000 as at,
       date_part('epoch', (cast_at at time zone (select contest_time_zone()))::time) * 1000 as "timeOfDay"
     from supporter_tallies join votes using (user_id, period_id, candidate_id)
     where period_id = ? and candidate_id = ? and kind = 'free'
     order by cast_at, id`,
    [periodId, candidateId],
    Traffic.of
  )
}

/** Through a cursor, since no index gives this order to page by. */
function reading<Row, Result>(
  sql: string,
  values: number[],
  take: (rows: Rows<Row>) => Promise<Result>
): Promise<Result> {
  return db.transaction(async (trx) => {
    await trx.rawQuery(`declare reading no scroll cursor for ${sql}`, values)
    return take(
      inBatches(ROWS_PER_FETCH, async () => {
        const { rows } = await trx.rawQuery(`fetch ${ROWS_PER_FETCH} from reading`)
        return rows as Row[]
      })
    )
  })
}
