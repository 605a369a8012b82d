import db from '@adonisjs/lucid/services/db'
import { now } from '#support/time/clock'

const RECENT_DAYS = 7

type Clicks = { total: number; recent: number }

/** Only a number for each sponsor and day is kept: nothing of who clicked. */
export async function countClick(sponsorId: number): Promise<void> {
  await db.rawQuery(
    `insert into sponsor_clicks as it (sponsor_id, day, clicks) values (?, ?, 1)
     on conflict (sponsor_id, day) do update set clicks = it.clicks + 1`,
    [sponsorId, now().toISODate()!]
  )
}

/** By sponsor. `recent` is today and the six days before. */
export async function clicksBySponsor(): Promise<Map<number, Clicks>> {
  const { rows } = await db.rawQuery<{ rows: (Clicks & { id: number })[] }>(
    `select sponsor_id as id, sum(clicks) as total,
       coalesce(sum(clicks) filter (where day > ?::date - ?::int), 0) as recent
     from sponsor_clicks group by 1`,
    [now().toISODate()!, RECENT_DAYS]
  )
  return new Map(rows.map(({ id, ...clicks }) => [id, clicks]))
}

/** The sponsor's address, with the tags by which analytics name a source, unless it has its own. */
export function taggedLink(link: string, siteUrl: string): string {
  const url = new URL(link)
  if (!url.searchParams.has('utm_source')) {
    const tags = `utm_source=${new URL(siteUrl).hostname}&utm_medium=referral`
    url.search = url.search ? `${url.search}&${tags}` : tags
  }
  return url.href
}
