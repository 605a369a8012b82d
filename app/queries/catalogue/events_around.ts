import type CatalogueEvent from '#queries/catalogue/catalogue_event'
import {
  BadCursorException,
  Cursors,
  type Page,
  type PageRequest,
} from '#queries/catalogue/cursors'
import { loadEvents, readingCatalogue } from '#queries/catalogue/event_details'
import {
  covering,
  FILTER_NAMES,
  filteredEvents,
  type EventFilters,
  type EventQuery,
} from '#queries/catalogue/event_filters'
import type { Transaction } from '#support/database/transaction'
import { now } from '#support/time/clock'
import { wholeSecond, type Instant } from '#support/time/instants'

export const DIRECTIONS = ['around', 'before', 'after'] as const

type Side = 'before' | 'after'

export type AroundRequest = EventFilters &
  PageRequest & { anchorAt?: Instant; direction?: (typeof DIRECTIONS)[number] }

export type AroundPage = Record<Side, Page<CatalogueEvent>> & {
  anchorAt: Instant
  current: CatalogueEvent[]
}

/** `time` is PostgreSQL's own text, since a JavaScript date would drop its microseconds. */
type Row = { key: string; time: string }

type Place = Row & { side: Side; anchorAt: Instant }

const SIDES = {
  before: { column: 'ends_at', ofAnchor: '<=', ofPlace: '<', order: 'desc', back: 'asc' },
  after: { column: 'starts_at', ofAnchor: '>', ofPlace: '>', order: 'asc', back: 'desc' },
} as const

/** The scheduled events that ended by an instant, that cover it, and that begin after it. */
export default class EventsAround {
  #cursors: Cursors<Place>
  #place?: Place
  #anchorAt: Instant
  readonly direction: (typeof DIRECTIONS)[number]

  /** A cursor supplies the anchor and the direction, and refuses any others. */
  constructor(private request: AroundRequest) {
    this.#cursors = new Cursors('around', ...FILTER_NAMES.map((name) => request[name]))
    const place = (this.#place = this.#cursors.read(request.cursor))
    this.#anchorAt = request.anchorAt ?? place?.anchorAt ?? wholeSecond(now().toMillis())
    this.direction = request.direction ?? place?.side ?? 'around'
    if (place && (place.anchorAt !== this.#anchorAt || place.side !== this.direction)) {
      throw new BadCursorException()
    }
  }

  page(): Promise<AroundPage> {
    return readingCatalogue(async (trx) => {
      const before = await this.#side('before', trx)
      const current = this.direction === 'around' ? await this.#current(trx) : []
      const after = await this.#side('after', trx)

      const keys = [...before.items, ...current, ...after.items].map(({ key }) => key)
      const events = await loadEvents(keys, trx)
      return {
        anchorAt: this.#anchorAt,
        before: { ...before, items: events.splice(0, before.items.length) },
        current: events.splice(0, current.length),
        after: { ...after, items: events },
      }
    })
  }

  /** The cursor of the page that led to this one, unless that was the first page of its side. */
  async previousCursor(): Promise<string | undefined> {
    if (!this.#place) return undefined
    const { side, time, key } = this.#place
    const { column, ofAnchor, ofPlace, back } = SIDES[side]
    const [row] = await readingCatalogue<Row[]>(async (trx) =>
      this.#sorted(trx, column, back)
        .where(column, ofAnchor, new Date(this.#anchorAt))
        .whereRaw(`not (${column}, key) ${ofPlace} (?::timestamptz, ?)`, [time, key])
        .offset(this.request.limit)
        .limit(1)
    )
    return row && this.#cursors.sign({ ...this.#place, ...row })
  }

  async #current(trx: Transaction): Promise<{ key: string }[]> {
    const query = covering(filteredEvents(trx, this.request), new Date(this.#anchorAt))
    return query.orderBy(['starts_at', 'key'])
  }

  async #side(side: Side, trx: Transaction): Promise<Page<Row>> {
    const isWanted = this.direction === 'around' || this.direction === side
    const rows = isWanted ? await this.#rows(side, trx) : []
    const placeOf = (row: Row) => ({ ...row, side, anchorAt: this.#anchorAt })
    return this.#cursors.page(rows, this.request.limit, placeOf)
  }

  async #rows(side: Side, trx: Transaction): Promise<Row[]> {
    const { column, ofAnchor, ofPlace, order } = SIDES[side]
    const query = this.#sorted(trx, column, order).limit(this.request.limit + 1)

    if (!this.#place) return query.where(column, ofAnchor, new Date(this.#anchorAt))
    const { time, key } = this.#place
    return query.whereRaw(`(${column}, key) ${ofPlace} (?::timestamptz, ?)`, [time, key])
  }

  #sorted(trx: Transaction, column: string, order: 'asc' | 'desc'): EventQuery {
    return filteredEvents(trx, this.request)
      .select(trx.raw(`to_json(${column}) as time`))
      .orderBy(column, order)
      .orderBy('key', order)
  }
}
