import { hash } from 'node:crypto'
import encryption from '@adonisjs/core/services/encryption'
import Refusal from '#exceptions/refusal'

export class BadCursorException extends Refusal {
  static status = 400
  static code = 'E_INVALID_PARAMETER'

  constructor() {
    super('catalogue.refusals.bad_cursor')
  }
}

export type PageRequest = { limit: number; cursor?: string }

type PageMeta = { limit: number; nextCursor: string; hasMore: boolean }

export type Page<T> = { items: T[]; meta: PageMeta }

/**
 * Signed places in one list. A place holds the sort values of the last row shown, never a count, so
 * rows that come or go between two pages cannot shift it.
 */
export class Cursors<Place> {
  #purpose: string

  /** `list` is its name and its filters. No other list accepts its cursors. */
  constructor(...list: unknown[]) {
    this.#purpose = hash('sha256', JSON.stringify(list), 'base64url').slice(0, 16)
  }

  read(cursor: string | undefined): Place | undefined {
    if (!cursor) return undefined
    const place = encryption.use().getMessageVerifier().unsign<Place>(cursor, this.#purpose)
    if (!place) throw new BadCursorException()
    return place
  }

  sign(place: Place): string {
    return encryption.use().getMessageVerifier().sign(place, undefined, this.#purpose)
  }

  /** Give it one row more than the limit, where there is one. */
  page<Row>(rows: Row[], limit: number, placeOf: (row: Row) => Place): Page<Row> {
    const hasMore = rows.length > limit
    const nextCursor = hasMore ? this.sign(placeOf(rows[limit - 1])) : ''
    return { items: rows.slice(0, limit), meta: { limit, nextCursor, hasMore } }
  }
}

/** One page of a list that is already in memory, in the order of `sortValues`. */
export function pageOfSorted<T>(
  list: string,
  sorted: T[],
  sortValues: (item: T) => (string | number)[],
  { limit, cursor }: PageRequest
): Page<T> {
  const cursors = new Cursors<(string | number)[]>(list)
  const place = cursors.read(cursor)
  const isLater = (item: T) => {
    const values = sortValues(item)
    const at = values.findIndex((value, index) => value !== place![index])
    return at >= 0 && values[at] > place![at]
  }
  return cursors.page(place ? sorted.filter(isLater) : sorted, limit, sortValues)
}
