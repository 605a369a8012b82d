import type { DurationLike } from 'luxon'
import db from '@adonisjs/lucid/services/db'
import Purchase from '#models/payments/purchase'
import Reconciliation from '#services/payments/reconciliation'
import { now } from '#support/time/clock'

/** Twice a checkout's life. Older ones are read too while their purchase is processing. */
const RECENT = { hours: 2 }

/** Stripe allots reads by the payments of the last 30 days. */
const ALLOWANCE = { days: 30, perPayment: 500, atLeast: 10_000 }

/** How much of that may go on reading the whole history, at 100 rows a request. */
const SHARE_FOR_HISTORY = 1 / 4

/** Open checkouts each time, Stripe's lists while people are ordering, and all of it each hour. */
export async function reconcileOften(): Promise<void> {
  const since = now().minus(RECENT)
  const isHourly = await takeRound('hourly', { hours: 1 })
  const lists =
    isHourly || Boolean(await Purchase.query().where('createdAt', '>', since.toJSDate()).first())
  await new Reconciliation({ since, lists, vouchers: isHourly }).run()
}

/** Gives the recorded payments that Stripe never took. A long history is not read whole every night. */
export async function reconcileNightly(): Promise<string[]> {
  // Half a day less, so that a job which starts a moment early does not lose a night.
  const isWhole = await takeRound('whole', { days: (await nightsPerHistory()) - 0.5 })
  return new Reconciliation(isWhole ? {} : { since: now().minus({ days: 3 }) }).run()
}

export function nightsBetweenReadings(rows: number, recentPayments: number): number {
  const { days, perPayment, atLeast } = ALLOWANCE
  const perNight = (Math.max(atLeast, recentPayments * perPayment) * SHARE_FOR_HISTORY) / days
  return Math.ceil(rows / 100 / perNight)
}

async function nightsPerHistory(): Promise<number> {
  const { rows } = await db.rawQuery(
    `select count(*) + count(refund_status) as listed, count(*) filter (where paid_at > ?) as recent
     from payments`,
    [now().minus({ days: ALLOWANCE.days }).toJSDate()]
  )
  const nights = nightsBetweenReadings(rows[0].listed, rows[0].recent)
  return nights > 1 ? nights : 0
}

/** True, and noted, if no round of this kind has begun for `pause`. */
async function takeRound(kind: 'hourly' | 'whole', pause: DurationLike): Promise<boolean> {
  const { rowCount } = await db.rawQuery(
    `insert into reconciliation_rounds as round (kind, begun_at) values (?, ?)
     on conflict (kind) do update set begun_at = excluded.begun_at where round.begun_at <= ?`,
    [kind, now().toJSDate(), now().minus(pause).toJSDate()]
  )
  return rowCount > 0
}
