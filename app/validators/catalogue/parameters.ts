import vine, { type VineValidator } from '@vinejs/vine'
import type { HttpContext } from '@adonisjs/core/http'
import type { PageRequest } from '#queries/catalogue/cursors'
import type { EventFilters } from '#queries/catalogue/event_filters'
import { DIRECTIONS, type AroundRequest } from '#queries/catalogue/events_around'
import { EVENT_STATUSES, EVENT_TYPES, PUBLIC_STATUSES } from '#services/catalogue/documents'
import { choice, key } from '#validators/catalogue/fields'
import { instant } from '#validators/catalogue/times'
import { line, wholeNumber } from '#validators/fields'

export const LARGEST_LIMIT = 500
export const LIST_LIMIT = 100
export const CARDS_LIMIT = 30

const filters = {
  type: choice(EVENT_TYPES).optional(),
  status: choice(PUBLIC_STATUSES).optional(),
  projectKey: key().optional(),
  groupKey: key().optional(),
  venueKey: key().optional(),
  area: line().optional(),
  city: line().optional(),
  q: line().optional(),
}

const paging = { limit: wholeNumber(1, LARGEST_LIMIT).optional(), cursor: line(1000).optional() }

const anchorAt = instant('start')
  // The plus sign of an offset arrives as a space unless it was percent-encoded.
  .parse((value) =>
    typeof value === 'string'
      ? value.replace(/(?<=T[\d:.]{5,20}) (?=\d\d:?\d\d$)/, '+').trim() || undefined
      : value
  )
  .optional()

const around = { ...filters, ...paging, anchorAt, direction: choice(DIRECTIONS).optional() }

/** The query parameters of a route: their names for its middleware, and their checked values. */
export type Parameters<T> = { parameters: string[]; read(ctx: HttpContext): Promise<T> }

export const pagingParameters = parameters<PageRequest>(paging, LIST_LIMIT)
export const listParameters = parameters<EventFilters & PageRequest>(
  { ...filters, ...paging },
  LIST_LIMIT
)
export const aroundParameters = parameters<AroundRequest>(around, CARDS_LIMIT)
export const feedParameters = parameters<AroundRequest>({ ...filters, anchorAt }, LARGEST_LIMIT)
export const staffParameters = parameters<EventFilters>({
  type: filters.type,
  status: choice(EVENT_STATUSES).optional(),
  q: filters.q,
})

function parameters<T>(shape: Record<string, any>, limit?: number): Parameters<T> {
  const validator: VineValidator<any, any> = vine.create(shape)
  return {
    parameters: Object.keys(shape),
    async read({ request, i18n }) {
      const given = await request.validateUsing(validator, { data: request.qs(), meta: { i18n } })
      return { limit, ...given }
    },
  }
}
