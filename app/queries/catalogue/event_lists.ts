import type CatalogueEvent from '#queries/catalogue/catalogue_event'
import { Cursors, type Page, type PageRequest } from '#queries/catalogue/cursors'
import { findEvents } from '#queries/catalogue/event_details'
import {
  FILTER_NAMES,
  filteredEvents,
  searched,
  type EventFilters,
} from '#queries/catalogue/event_filters'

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
