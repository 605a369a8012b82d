import type CatalogueEvent from '#queries/catalogue/catalogue_event'
import { findEvents } from '#queries/catalogue/event_details'
import { covering, filteredEvents, type EventQuery } from '#queries/catalogue/event_filters'
import { cachedQuery } from '#support/cached_query'
import type { Transaction } from '#support/database/transaction'
import { now } from '#support/time/clock'

const APPEARANCES_SHOWN = 12
const NEARBY_SHOWN = 4

/**
 * The published event that starts soonest, be it with its first session or a later one. If none is
 * to come, one that is on now.
 */
export async function findNextEvent(): Promise<CatalogueEvent | null> {
  const [event] = await cachedQuery('next_event', () =>
    findEvents(async (trx) => {
      const present = now().toJSDate()
      const begun = () => covering(published(trx), present)
      const coming = await published(trx)
        .select('starts_at as at')
        .where('starts_at', '>', present)
        .orderBy(['starts_at', 'key'])
        .limit(1)
      const resuming = await trx
        .from('event_sessions')
        .select('event_key as key', 'start_at as at')
        .whereIn('event_key', begun())
        .where('start_at', '>', present)
        .orderBy(['start_at', 'event_key'])
        .limit(1)
      const [soonest] = [...resuming, ...coming].sort((one, other) => one.at - other.at)
      return soonest ? [soonest] : begun().orderBy(['ends_at', 'key']).limit(1)
    })
  )
  return event ?? null
}

/** The listed events that a candidate is cast in or headlines. */
export function appearancesOf(candidateId: number): Promise<CatalogueEvent[]> {
  const hers = (table: string) =>
    `select event_key from ${table} join people on people.key = person_key where candidate_id = ?`

  return cachedQuery(`appearances:${candidateId}`, () =>
    findEvents((trx) =>
      comingFirst(filteredEvents(trx))
        .whereRaw(
          `key in (${hers('event_session_casts')} union ${hers('event_session_headlines')})`,
          [candidateId, candidateId]
        )
        .limit(APPEARANCES_SHOWN)
    )
  )
}

/** Events that are not over at the same venue, then in the same area, then in the same city. */
export function eventsNear(event: CatalogueEvent): Promise<CatalogueEvent[]> {
  const { venues } = event
  const circles = [
    ['key', venues.map(({ key }) => key)],
    [
      `concat(city, '/', area)`,
      venues.flatMap(({ area, city }) => (area ? `${city ?? ''}/${area}` : [])),
    ],
    ['city', venues.flatMap(({ city }) => city ?? [])],
  ] as const

  return findEvents(async (trx) => {
    const found: { key: string }[] = []
    for (const [place, values] of circles) {
      if (values.length === 0 || found.length === NEARBY_SHOWN) continue
      const there = trx.from('venues').select('key').whereRaw(`${place} = any(?)`, [values])
      const more = await published(trx)
        .whereIn('key', trx.from('event_sessions').select('event_key').whereIn('venue_key', there))
        .whereNotIn('key', [event.key, ...found.map(({ key }) => key)])
        .where('ends_at', '>', now().toJSDate())
        .orderBy(['ends_at', 'key'])
        .limit(NEARBY_SHOWN - found.length)
      found.push(...more)
    }
    return found
  })
}

/** Those not over, soonest first; then those with no date; then past ones, latest first. */
export function comingFirst(query: EventQuery): EventQuery {
  return query.orderByRaw(
    'case when ends_at > ? then starts_at end, ends_at desc nulls first, events.key',
    [now().toJSDate()]
  )
}

function published(trx: Transaction): EventQuery {
  return filteredEvents(trx, { status: 'published' })
}
