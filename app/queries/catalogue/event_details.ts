import string from '@adonisjs/core/helpers/string'
import db from '@adonisjs/lucid/services/db'
import NotFoundException from '#exceptions/not_found_exception'
import CatalogueEvent, { type EventDetails } from '#queries/catalogue/catalogue_event'
import type { Transaction } from '#support/database/transaction'
import { now } from '#support/time/clock'

function instant(time: string): string {
  return `floor(extract(epoch from ${time}) * 1000)`
}

/** Arguments for `json_build_object`: each field's name, then its column. */
function pairs(fields: string): string {
  const pair = (field: string) => {
    const column = string.snakeCase(field)
    return `'${field}', ${field.endsWith('At') ? instant(column) : column}`
  }
  return fields.split(' ').map(pair).join(', ')
}

function list(item: string, order: string, rows: string): string {
  return `(select coalesce(json_agg(${item} order by ${order}), '[]') from ${rows})`
}

const STAMPS = pairs('revision createdAt updatedAt')

const PROJECT = `(
  select json_build_object('kind', 'project', ${pairs('key name imageUrl')})
  from projects where key = project_key)`

const GROUP = `(
  select json_build_object('kind', 'group', ${pairs('key name imageColor imageUrl')})
  from groups where key = group_key)`

const PERSON = `(
  select json_build_object('kind', 'person', ${pairs('key name nameEn imageColor imageUrl')}, 'candidateId', id)
  from people left join lateral (
    select candidates.id, candidates.name_en from candidates
    join entries on entries.candidate_id = candidates.id
    join voting_periods on voting_periods.id = period_id
    where candidates.id = people.candidate_id and activated_at is not null and taken_down_at is null
    limit 1
  ) candidate on true where key = person_key)`

const OF_SESSION = `where (event_key, session_key) = (session.event_key, session.key)`

const SESSION = `json_build_object(
  ${pairs('key name openAt startAt endAt')}, ${STAMPS}, 'overAt', ${instant('session_end(session)')},
  'cancelled', nullif(cancelled, false),
  'venue', (select json_build_object(${pairs('key name area city')}) from venues where key = venue_key),
  'headlines', ${list(`coalesce(${GROUP}, ${PERSON}, ${PROJECT})`, 'position', `event_session_headlines ${OF_SESSION}`)},
  'casts', ${list(`json_build_object('person', ${PERSON}, 'group', ${GROUP}, 'project', ${PROJECT})`, 'position', `event_session_casts ${OF_SESSION}`)})`

const TIMELINE_ITEM = `json_build_object(
  ${pairs('key title description startsAt endsAt allDay sourceUrl displayOrder')}, ${STAMPS},
  'overAt', ${instant('timeline_item_end(item)')})`

const EVENTS = `
  select json_strip_nulls(json_build_object(
    'fields', json_build_object(${pairs('key type title subtitle status wasCancelled officialUrl sourceCheckedAt organizerName')}),
    'stamps', json_build_object(${STAMPS}),
    'span', case when starts_at is not null then json_build_object(${pairs('startsAt endsAt')}) end,
    'ticketTypes', ticket_types,
    'allSessions', ${list(SESSION, 'start_at, key', 'event_sessions session where event_key = events.key')},
    'timeline', ${list(TIMELINE_ITEM, 'starts_at, display_order, key', 'event_timeline_items item where event_key = events.key')}
  )) as details
  from events where key = any(?)`

/** Runs `work` on one unchanging view of the catalogue. */
export function readingCatalogue<T>(work: (trx: Transaction) => Promise<T>): Promise<T> {
  return db.transaction(async (trx) => {
    // PostgreSQL would take far longer to compile the many subqueries of `EVENTS` than to run them.
    await trx.rawQuery('set transaction isolation level repeatable read; set local jit = off')
    return work(trx)
  })
}

/** The events of these keys, drafts too, in the same order and in one statement. */
export async function loadEvents(keys: string[], trx: Transaction): Promise<CatalogueEvent[]> {
  if (keys.length === 0) return []
  const { rows } = await trx.rawQuery<{ rows: { details: EventDetails }[] }>(EVENTS, [keys])
  const asOf = now().toMillis()
  const found = new Map(rows.map(({ details }) => [details.fields.key, details]))
  return keys.flatMap((key) => (found.has(key) ? new CatalogueEvent(found.get(key)!, asOf) : []))
}

/** The events that a query on `events` finds, in its order. */
export function findEvents(
  queryIn: (trx: Transaction) => PromiseLike<{ key: string }[]>
): Promise<CatalogueEvent[]> {
  return readingCatalogue(async (trx) => {
    const rows = await queryIn(trx)
    return loadEvents(
      rows.map(({ key }) => key),
      trx
    )
  })
}

/** For staff: drafts too. */
export async function findEventOrFail(key: string, trx?: Transaction): Promise<CatalogueEvent> {
  if (!trx) return readingCatalogue((own) => findEventOrFail(key, own))
  const [event] = await loadEvents([key], trx)
  if (!event) throw new NotFoundException()
  return event
}

export async function findPublicEventOrFail(key: string): Promise<CatalogueEvent> {
  const event = await findEventOrFail(key)
  if (!event.isPublic) throw new NotFoundException()
  return event
}
