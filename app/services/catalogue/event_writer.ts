import Refusal from '#exceptions/refusal'
import type { default as CatalogueEvent, Stamps } from '#queries/catalogue/catalogue_event'
import { findEventOrFail, loadEvents } from '#queries/catalogue/event_details'
import {
  keyTaken,
  withOutcome,
  type default as CatalogueEdit,
  type Saved,
} from '#services/catalogue/catalogue_edit'
import {
  areAlike,
  publicId,
  type EventDocument,
  type PartList,
  type SessionDocument,
} from '#services/catalogue/documents'

type Write = { key: string; stored?: CatalogueEvent; before?: EventDocument; after: EventDocument }

const PARTS = {
  sessions: { table: 'event_sessions', prefix: 'event_session', defaults: { cancelled: false } },
  timeline: { table: 'event_timeline_items', prefix: 'event_timeline', defaults: {} },
}

const OVERWRITTEN = [
  ...['type', 'title', 'subtitle', 'status', 'officialUrl', 'sourceCheckedAt', 'organizerName'],
  'wasCancelled',
  ...['ticketTypes', 'revision', 'updatedAt'],
]

/** Two keys would give one public id, as `day-1` and `day_1` do. */
export class IdTakenException extends Refusal {
  field = 'key'

  constructor(
    id: string,
    readonly eventKey: string,
    readonly part?: { list: PartList; key: string }
  ) {
    super('catalogue.refusals.id_taken', { id })
  }
}

/**
 * Makes stored events match their documents, in a fixed number of statements however many there
 * are. What is already alike is not touched, so it keeps its `updatedAt` and its revision.
 */
export default class EventWriter {
  constructor(private edit: CatalogueEdit) {}

  async save(documents: EventDocument[]): Promise<Saved[]> {
    const keys = documents.map(({ key }) => key)
    const events = await loadEvents(keys, this.edit.trx)
    const stored = new Map(events.map((event) => [event.key, event]))
    const all = documents.map((document) => withOutcome(plan(document, stored.get(document.key))))
    const writes = all.filter(({ outcome }) => outcome !== 'unchanged')

    await this.#writeEvents(writes)
    await this.#writeLineUps(await this.#writeParts<SessionDocument>('sessions', writes))
    await this.#writeParts('timeline', writes)
    await this.edit.log('event', 'events', writes.map(logged))
    return all
  }

  /** Unlike `save`, it never overwrites. */
  async add(document: EventDocument): Promise<void> {
    const [taken] = await loadEvents([document.key], this.edit.trx)
    if (taken) throw keyTaken(taken.key)
    await this.save([document])
  }

  async delete(key: string): Promise<void> {
    const stored = await findEventOrFail(key, this.edit.trx)
    const { document } = stored
    const removal = plan({ ...document, sessions: [], timeline: [] }, stored)
    const nextRevision = stored.stamps.revision + revisionsRemovedBy(removal)
    await this.edit.insert('deleted_events', [{ publicId: publicId('event', key), nextRevision }])
    await this.edit.trx.from('events').where('key', key).delete()
    await this.edit.log('event', 'events', [{ key, before: document }])
  }

  async #writeEvents(writes: Write[]): Promise<void> {
    const rowOf = (write: Write) => {
      const { sessions, timeline, ticketTypes, ...fields } = write.after
      const step = areAlike(fields, write.stored?.fields) ? 0 : 1
      return {
        ...fields,
        ...this.#stamps(write.stored?.stamps, Math.max(step, revisionsRemovedBy(write))),
        ticketTypes,
      }
    }
    await this.edit.upsert('events', writes.filter(({ stored }) => stored).map(rowOf), OVERWRITTEN)

    const added = await this.#resumingRevisions(writes.filter(({ stored }) => !stored).map(rowOf))
    const refused = await this.#insertUnlessIdTaken('events', 'key', added, ({ key }) => key)
    if (refused) throw new IdTakenException(publicId('event', refused.key), refused.key)
  }

  /** An event that comes back after its deletion carries on from the revisions that it had. */
  async #resumingRevisions<T extends Stamps & { key: string }>(rows: T[]): Promise<T[]> {
    if (rows.length === 0) return rows
    const ids = rows.map(({ key }) => publicId('event', key))
    const { rows: deleted } = await this.edit.trx.rawQuery<{
      rows: { id: string; next: number }[]
    }>(
      'delete from deleted_events where public_id = any(?) returning public_id as id, next_revision as next',
      [ids]
    )
    const revisions = new Map(deleted.map(({ id, next }) => [id, next]))
    return rows.map((row, at) => ({ ...row, revision: revisions.get(ids[at]) ?? row.revision }))
  }

  /** Removes the parts that changed or went, and inserts those that changed or came. */
  async #writeParts<T extends { key: string }>(
    list: PartList,
    writes: Write[]
  ): Promise<(T & { eventKey: string })[]> {
    const { table, prefix, defaults } = PARTS[list]
    const gone = writes.flatMap(({ key: eventKey, before, after }) =>
      unmatched(before?.[list], after[list]).map(({ key }) => ({ eventKey, key }))
    )
    const rows = writes.flatMap(({ key: eventKey, stored, before, after }) =>
      unmatched(after[list], before?.[list]).map((part) => ({
        ...defaults,
        ...part,
        ...this.#stamps(partsOf(stored, list).find(({ key }) => key === part.key)),
        eventKey,
      }))
    )

    if (gone.length > 0) {
      await this.edit.trx.rawQuery(
        `delete from ${table} where (event_key, key) in (select * from unnest(?::text[], ?::text[]))`,
        [gone.map(({ eventKey }) => eventKey), gone.map(({ key }) => key)]
      )
    }
    const refused = await this.#insertUnlessIdTaken(
      table,
      `event_key || '/' || key`,
      rows.map(withoutLineUp),
      ({ eventKey, key }) => `${eventKey}/${key}`
    )
    if (!refused) return rows as (T & Stamps & { eventKey: string })[]

    const { eventKey, key } = refused
    throw new IdTakenException(publicId(prefix, eventKey, key), eventKey, { list, key })
  }

  async #writeLineUps(sessions: (SessionDocument & { eventKey: string })[]): Promise<void> {
    const rows = (listOf: (session: SessionDocument) => object[]) =>
      sessions.flatMap((session) => {
        const { eventKey, key: sessionKey } = session
        return listOf(session).map((keys, position) => ({
          eventKey,
          sessionKey,
          position,
          ...keys,
        }))
      })
    await this.edit.insert(
      'event_session_casts',
      rows(({ casts }) => casts)
    )
    await this.edit.insert(
      'event_session_headlines',
      rows(({ headlines }) => headlines.map(({ kind, key }) => ({ [`${kind}Key`]: key })))
    )
  }

  /** Gives the first row that the table's index of public ids turned away. */
  async #insertUnlessIdTaken<T extends object>(
    table: string,
    nameInSql: string,
    rows: T[],
    nameOf: (row: T) => string
  ): Promise<T | undefined> {
    const ending = `on conflict do nothing returning ${nameInSql} as name`
    const inserted = await this.edit.insert<{ name: string }>(table, rows, ending)
    const names = new Set(inserted.map(({ name }) => name))
    return rows.find((row) => !names.has(nameOf(row)))
  }

  #stamps(earlier: Stamps | undefined, step = 1): Stamps {
    return {
      revision: earlier ? earlier.revision + step : 0,
      createdAt: earlier?.createdAt ?? this.edit.at,
      updatedAt: this.edit.at,
    }
  }
}

function plan(document: EventDocument, stored: CatalogueEvent | undefined): Write {
  const before = stored && inKeyOrder(stored.document)
  // Putting a cancelled event away does not bring it back on: only publishing it does.
  const isShelved = document.status === 'archived' || document.status === 'draft'
  const after = inKeyOrder({
    ...document,
    wasCancelled: (isShelved && (document.wasCancelled ?? stored?.isCancelled)) || undefined,
    ticketTypes: document.ticketTypes ?? before?.ticketTypes ?? [],
    timeline: document.timeline ?? before?.timeline,
    sessions: document.sessions ?? before?.sessions,
  })
  return { key: document.key, stored, before, after }
}

function partsOf(event: CatalogueEvent | undefined, list: PartList): (Stamps & { key: string })[] {
  return (list === 'sessions' ? event?.allSessions : event?.timeline) ?? []
}

/**
 * A calendar entry's sequence is its event's revision plus its own. The event takes over that of a
 * part that goes, since programs would ignore the entry if it came back with a lower one.
 */
function revisionsRemovedBy({ stored, after }: Write): number {
  const removed = (['sessions', 'timeline'] as const).flatMap((list) => {
    const kept = new Set(after[list]!.map(({ key }) => key))
    return partsOf(stored, list).filter(({ key }) => !kept.has(key))
  })
  return Math.max(0, ...removed.map(({ revision }) => revision + 1))
}

/** The order in which a file lists sessions and timeline items means nothing. */
function inKeyOrder({ sessions = [], timeline = [], ...rest }: EventDocument): EventDocument {
  const byKey = (one: { key: string }, other: { key: string }) => (one.key < other.key ? -1 : 1)
  return { ...rest, timeline: timeline.toSorted(byKey), sessions: sessions.toSorted(byKey) }
}

/** A session's headlines and casts have tables of their own. */
function withoutLineUp<T extends { key: string; headlines?: unknown; casts?: unknown }>({
  headlines,
  casts,
  ...row
}: T): Omit<T, 'headlines' | 'casts'> {
  return row
}

function unmatched(
  parts: { key: string }[] = [],
  others: { key: string }[] = []
): { key: string }[] {
  const byKey = new Map(others.map((other) => [other.key, other]))
  return parts.filter((part) => !byKey.has(part.key) || !areAlike(part, byKey.get(part.key)))
}

/** The log shows only the parts that changed, and of a new event only its name and status. */
function logged({ key, before, after }: Write): { key: string; before?: object; after: object } {
  if (!before) return { key, after: { title: after.title, status: after.status } }
  const beside = (one: EventDocument, other: EventDocument) => ({
    ...one,
    sessions: unmatched(one.sessions, other.sessions),
    timeline: unmatched(one.timeline, other.timeline),
  })
  return { key, before: beside(before, after), after: beside(after, before) }
}
