import db from '@adonisjs/lucid/services/db'
import type { default as CatalogueEvent, Session, Venue } from '#queries/catalogue/catalogue_event'
import { findEvents, loadEvents, readingCatalogue } from '#queries/catalogue/event_details'
import { covering, filteredEvents, type EventQuery } from '#queries/catalogue/event_filters'
import { cachedQuery } from '#support/cached_query'
import type { Transaction } from '#support/database/transaction'
import { now } from '#support/time/clock'

const APPEARANCES_SHOWN = 12
const NEARBY_SHOWN = 4

const REMAINING = 'not cancelled and session_end(session) > ?'

/** Ever wider places around a venue, each in SQL and in code. */
const CIRCLES: [string, (venue: Venue) => string | undefined][] = [
  ['key', ({ key }) => key],
  [`concat(city, '/', area)`, ({ city, area }) => area && `${city ?? ''}/${area}`],
  ['city', ({ city }) => city],
]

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
        .where('cancelled', false)
        .orderBy(['start_at', 'event_key'])
        .limit(1)
      const [soonest] = [...resuming, ...coming].sort((one, other) => one.at - other.at)
      return soonest ? [soonest] : begun().orderBy(['ends_at', 'key']).limit(1)
    })
  )
  return event ?? null
}

/** The listed events that a candidate is cast in or headlines. */
export async function appearancesOf(candidateId: number): Promise<CatalogueEvent[]> {
  const linked = await candidatesInCatalogue()
  if (!linked.has(Number(candidateId))) return []

  const hers = (table: string) =>
    `select event_key from ${table} join people on people.key = person_key where candidate_id = ?`

  const hasHer = ({ casts, headlines }: Session) =>
    [...headlines, ...casts.map(({ person }) => person)].some(
      (it) => it?.candidateId === Number(candidateId)
    )

  return cachedQuery(`appearances:${candidateId}`, async () => {
    const events = await findEvents((trx) =>
      comingFirst(filteredEvents(trx))
        .whereRaw(
          `key in (${hers('event_session_casts')} union ${hers('event_session_headlines')})`,
          [candidateId, candidateId]
        )
        .limit(APPEARANCES_SHOWN)
    )
    return events.map((event) => event.featuring(hasHer))
  })
}

function candidatesInCatalogue(): Promise<Set<number>> {
  return cachedQuery('candidates_in_catalogue', async () => {
    const people = await db.from('people').whereNotNull('candidate_id').select('candidate_id')
    return new Set(people.map((person) => person.candidate_id))
  })
}

/** Events with a session still to come at the same venue, then in the same area, then in the same city. */
export function eventsNear(event: CatalogueEvent): Promise<CatalogueEvent[]> {
  return readingCatalogue(async (trx) => {
    const present = now().toJSDate()
    const found: CatalogueEvent[] = []
    for (const [column, placeOf] of CIRCLES) {
      const places = event.remainingVenues.flatMap((venue) => placeOf(venue) ?? [])
      if (places.length === 0 || found.length === NEARBY_SHOWN) continue
      const sessionsThere = trx
        .from('event_sessions as session')
        .select('event_key')
        .whereIn(
          'venue_key',
          trx.from('venues').select('key').whereRaw(`${column} = any(?)`, [places])
        )
        .whereRaw(REMAINING, [present])
      const rows = await published(trx)
        .whereIn('key', sessionsThere)
        .whereNotIn('key', [event.key, ...found.map(({ key }) => key)])
        .where('ends_at', '>', present)
        .orderBy(['ends_at', 'key'])
        .limit(NEARBY_SHOWN - found.length)

      const isThere = ({ venue }: Session) => places.some((it) => venue && it === placeOf(venue))
      const more = await loadEvents(
        rows.map(({ key }) => key),
        trx
      )
      found.push(...byFeaturedDate(more.map((it) => it.featuring(isThere))))
    }
    return found
  })
}

/** Those not over, by their next date; then those with no date; then past ones, latest first. */
export function comingFirst(query: EventQuery): EventQuery {
  const present = now().toJSDate()
  return query.orderByRaw(
    `case when ends_at > ? then (
       select min(start_at) from event_sessions session where session.event_key = events.key and ${REMAINING}
     ) end, ends_at desc nulls first, events.key`,
    [present, present]
  )
}

/** Scheduled events in the order of the dates on their cards. */
export function byFeaturedDate(events: CatalogueEvent[]): CatalogueEvent[] {
  const dateOf = ({ featured, span }: CatalogueEvent) => featured?.startAt ?? span!.startsAt
  return events.toSorted((one, other) => dateOf(one) - dateOf(other))
}

function published(trx: Transaction): EventQuery {
  return filteredEvents(trx, { status: 'published' })
}
