import type { DatabaseQueryBuilderContract } from '@adonisjs/lucid/types/querybuilder'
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

export type EventFilters = Partial<Record<(typeof FILTER_NAMES)[number], string>>

export type EventQuery = DatabaseQueryBuilderContract<any>

/** The keys of the events that pass every filter. Without `status`: published and cancelled ones. */
export function filteredEvents(trx: Transaction, filters: EventFilters = {}): EventQuery {
  const { type, status, projectKey, groupKey, venueKey, area, city, q } = filters
  const query = trx
    .from('events')
    .select('events.key')
    .whereIn('status', status ? [status] : ['published', 'cancelled'])

  if (type) query.where('type', type)
  if (projectKey) having(query, 'event_session_casts', { project_key: projectKey })
  if (groupKey) having(query, 'event_session_casts', { group_key: groupKey })
  if (venueKey || area || city) {
    const place = Object.entries({ key: venueKey, area, city }).filter(([, value]) => value)
    const venues = trx.from('venues').select('key').where(Object.fromEntries(place))
    query.whereIn(
      'key',
      trx.from('event_sessions').select('event_key').whereIn('venue_key', venues)
    )
  }
  return searched(query, q)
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
