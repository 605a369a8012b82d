import db from '@adonisjs/lucid/services/db'
import type CatalogueEvent from '#queries/catalogue/catalogue_event'
import { Cursors, type Page, type PageRequest } from '#queries/catalogue/cursors'
import { findEvents, loadEvents, readingCatalogue } from '#queries/catalogue/event_details'
import { comingFirst } from '#queries/catalogue/featured_events'
import { now } from '#support/time/clock'

export type RankedEvent = { rank: number; wishes: number; event: CatalogueEvent }

type Place = { wishes: number; key: string }

const WANTED_SHOWN = 200

const COUNTED = 'not exists (select from users where id = user_id and banned_at is not null)'

/** Published events that are not over, by how many fans want to attend. Ties share a rank. */
export function eventRanking({ limit, cursor }: PageRequest): Promise<Page<RankedEvent>> {
  const cursors = new Cursors<Place>('ranking')
  const after = cursors.read(cursor) ?? { wishes: Number.MAX_SAFE_INTEGER, key: '' }

  return readingCatalogue(async (trx) => {
    const { rows } = await trx.rawQuery<{ rows: (Place & { rank: number })[] }>(
      `select * from (
         select key, count(*) as wishes, rank() over (order by count(*) desc)
         from event_wishes join events on key = event_key
         where status = 'published' and (ends_at is null or ends_at > :now) and ${COUNTED}
         group by key
       ) ranked
       where wishes < :wishes or (wishes = :wishes and key > :key)
       order by wishes desc, key limit :limit`,
      { ...after, now: now().toJSDate(), limit: limit + 1 }
    )
    const { items, meta } = cursors.page(rows, limit, ({ wishes, key }) => ({ wishes, key }))
    const events = await loadEvents(
      items.map(({ key }) => key),
      trx
    )
    return {
      items: items.map(({ rank, wishes }, at) => ({ rank, wishes, event: events[at] })),
      meta,
    }
  })
}

export function eventsWantedBy(userId: number): Promise<CatalogueEvent[]> {
  return findEvents((trx) =>
    comingFirst(trx.from('events').select('key'))
      .join('event_wishes', 'event_key', 'key')
      .where('user_id', userId)
      .whereNot('status', 'draft')
      .limit(WANTED_SHOWN)
  )
}

export async function wishesFor(
  eventKey: string,
  userId?: number
): Promise<{ total: number; isHers: boolean }> {
  const { rows } = await db.rawQuery(
    `select count(*) filter (where ${COUNTED}) as total, coalesce(bool_or(user_id = ?), false) as "isHers"
     from event_wishes where event_key = ?`,
    [userId ?? 0, eventKey]
  )
  return rows[0]
}
