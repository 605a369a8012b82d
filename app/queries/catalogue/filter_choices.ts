import { readingCatalogue } from '#queries/catalogue/event_details'
import { cachedQuery } from '#support/cached_query'

type Choice = { value: string; label: string }

export type FilterChoices = Record<'projectKey' | 'groupKey' | 'venueKey' | 'city', Choice[]>

const LONGEST_MENU = 200

/** What the menus of the events page offer. A name that only drafts use is not yet public. */
export function filterChoices(): Promise<FilterChoices> {
  // Unlike `exists`, `limit 1` keeps the planner from joining every session to answer this.
  const menu = (value: string, label: string, table: string, users: string, column: string) => `(
    select coalesce(json_agg(choice), '[]') from (
      select distinct ${value} as value, ${label} as label from ${table}
      where ${value} is not null and (
        select true from ${users} join events on events.key = event_key
        where ${column} = ${table}.key and status in ('published', 'cancelled') limit 1
      ) order by 1 limit ${LONGEST_MENU}
    ) choice)`

  return cachedQuery('filter_choices', () =>
    readingCatalogue(async (trx) => {
      const { rows } = await trx.rawQuery(`select
      ${menu('key', 'name', 'projects', 'event_session_casts', 'project_key')} as "projectKey",
      ${menu('key', 'name', 'groups', 'event_session_casts', 'group_key')} as "groupKey",
      ${menu('key', 'name', 'venues', 'event_sessions', 'venue_key')} as "venueKey",
      ${menu('city', 'city', 'venues', 'event_sessions', 'venue_key')} as city`)
      return rows[0]
    })
  )
}
