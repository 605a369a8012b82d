import type CatalogueEvent from '#queries/catalogue/catalogue_event'
import { Cursors, type Page, type PageRequest } from '#queries/catalogue/cursors'
import { findEvents } from '#queries/catalogue/event_details'
import {
  FILTER_NAMES,
  filteredEvents,
  searched,
  type EventFilters,
} from '#queries/catalogue/event_filters'
import EventsAround, { type AroundRequest } from '#queries/catalogue/events_around'

/** Every listed event, scheduled or not, by key. */
export async function eventsByKey(
  request: EventFilters & PageRequest
): Promise<Page<CatalogueEvent>> {
  const cursors = new Cursors<string>('events', ...FILTER_NAMES.map((name) => request[name]))
  const after = cursors.read(request.cursor) ?? ''
  const events = await findEvents((trx) =>
    filteredEvents(trx, request)
      .where('key', '>', after)
      .orderBy('key')
      .limit(request.limit + 1)
  )
  return cursors.page(events, request.limit, ({ key }) => key)
}

export function unscheduledEvents(filters: EventFilters, limit: number): Promise<CatalogueEvent[]> {
  return findEvents((trx) =>
    filteredEvents(trx, filters).whereNull('starts_at').orderBy(['starts_at', 'key']).limit(limit)
  )
}

/**
 * The events of a calendar feed: those around its anchor, and those with no span that still have
 * entries. It keeps what is cancelled, since a subscriber must be told.
 */
export async function eventsForFeed(request: AroundRequest): Promise<CatalogueEvent[]> {
  const filters = { ...request, keepsCancelled: true }
  const { before, current, after } = await new EventsAround(filters).page()
  const latest = `greatest(
    (select max(item.starts_at) from event_timeline_items item where event_key = events.key),
    (select max(start_at) from event_sessions where event_key = events.key))`
  const unscheduled = await findEvents((trx) =>
    filteredEvents(trx, filters)
      .whereNull('starts_at')
      .orderByRaw(`${latest} desc nulls last, key`)
      .limit(request.limit)
  )
  return [...before.items.toReversed(), ...current, ...after.items, ...unscheduled]
}

/** Drafts too: those with no date first, then the latest. */
export function eventsForStaff(
  { type, status, q }: EventFilters,
  limit: number,
  offset: number
): Promise<CatalogueEvent[]> {
  return findEvents((trx) =>
    searched(trx.from('events').select('key'), q)
      .where({ ...(type && { type }), ...(status && { status }) })
      .orderByRaw('starts_at desc, key')
      .limit(limit)
      .offset(offset)
  )
}
