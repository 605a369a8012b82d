import type { DatabaseQueryBuilderContract } from '@adonisjs/lucid/types/querybuilder'
import type { Venue } from '#queries/catalogue/catalogue_event'
import type { Transaction } from '#support/database/transaction'
import { containing } from '#support/language/search'

export const FILTER_NAMES = [
  'type',
  'status',
  'projectKey',
  'groupKey',
  'venueKey',
  'area',
  'city',
  'q',
] as const

export type EventFilters = Partial<Record<(typeof FILTER_NAMES)[number], string>> & {
  /** An event that passed the filters still does once it, or its session there, is cancelled. */
  keepsCancelled?: boolean
}

export type EventQuery = DatabaseQueryBuilderContract<any>

/** The keys of the events that pass every filter. Without `status`: published and cancelled ones. */
export function filteredEvents(trx: Transaction, filters: EventFilters = {}): EventQuery {
  const { type, status, projectKey, groupKey, venueKey, area, city, q, keepsCancelled } = filters
  const isListed = !status || (keepsCancelled && status === 'published')
  const query = trx
    .from('events')
    .select('events.key')
    .whereIn('status', isListed ? ['published', 'cancelled'] : [status])

  if (type) query.where('type', type)
  if (projectKey) having(query, 'event_session_casts', { project_key: projectKey })
  if (groupKey) having(query, 'event_session_casts', { group_key: groupKey })
  if (venueKey || area || city) {
    const place = Object.entries({ key: venueKey, area, city }).filter(([, value]) => value)
    const venues = trx.from('venues').select('key').where(Object.fromEntries(place))
    const sessions = trx.from('event_sessions').select('event_key').whereIn('venue_key', venues)
    query.whereIn('key', keepsCancelled ? sessions : sessions.where('cancelled', false))
  }
  return searched(query, q)
}

/** Whether a session's venue passes the filters of place. */
export function isAtPlace(
  venue: Venue | undefined,
  { venueKey, area, city }: EventFilters
): boolean {
  const wanted = Object.entries({ key: venueKey, area, city })
  return wanted.every(([field, value]) => !value || venue?.[field as keyof Venue] === value)
}

/** Those that have begun by this instant and not ended. */
export function covering(query: EventQuery, instant: Date): EventQuery {
  return query
    .whereNotNull('starts_at')
    .whereRaw('tstzrange(starts_at, ends_at) @> ?::timestamptz', [instant])
}

/** Every word must be somewhere in the title or the subtitle. */
export function searched(query: EventQuery, words = ''): EventQuery {
  return words ? query.whereRaw(...containing('search_text', words)) : query
}

function having(query: EventQuery, table: string, columns: Record<string, string>): void {
  query.whereIn('key', (rows) => rows.from(table).select('event_key').where(columns))
}
