import type { HttpContext } from '@adonisjs/core/http'
import vine from '@vinejs/vine'
import NotFoundException from '#exceptions/not_found_exception'
import { localizePath } from '#support/language/locale'
import { wholeNumber } from '#validators/fields'

const PAGE_SIZE = 50

/** `previous` and `next` are paths that keep the list's filters. Nothing is ever counted. */
export type Listing<Row> = { rows: Row[]; previous?: string; next?: string }

type OrderedById<Row> = PromiseLike<Row[]> & {
  where(column: string, operator: string, value: number): unknown
  orderBy(column: string, direction: 'asc' | 'desc'): unknown
  limit(count: number): unknown
}

const id = () => wholeNumber(1, Number.MAX_SAFE_INTEGER).optional()
const position = vine.create({
  page: wholeNumber(1, 100_000).optional(),
  before: id(),
  after: id(),
})

/** One page of a list in any order, by `?page=`. Past the last there is none. */
export async function paged<Row>(
  ctx: HttpContext,
  fetch: (limit: number, offset: number) => PromiseLike<Row[]>
): Promise<Listing<Row>> {
  const { page = 1 } = await ctx.request.validateUsing(position)
  const rows = await fetch(PAGE_SIZE + 1, (page - 1) * PAGE_SIZE)
  if (page > 1 && rows.length === 0) throw new NotFoundException()
  return {
    rows: rows.slice(0, PAGE_SIZE),
    previous: page > 1 ? pathWith(ctx, { page: page - 1 }) : undefined,
    next: rows.length > PAGE_SIZE ? pathWith(ctx, { page: page + 1 }) : undefined,
  }
}

/** One page of an unordered query, highest id first. It costs the same however deep it lies. */
export async function pagedById<Row extends { id: number }>(
  ctx: HttpContext,
  query: OrderedById<Row>,
  column = 'id'
): Promise<Listing<Row>> {
  const { before, after } = await ctx.request.validateUsing(position)
  if (after) query.where(column, '>', after)
  else if (before) query.where(column, '<', before)
  query.orderBy(column, after ? 'asc' : 'desc')
  query.limit(PAGE_SIZE + 1)

  const found = await query
  const rows = found.slice(0, PAGE_SIZE)
  if (rows.length === 0) return { rows, previous: before || after ? pathWith(ctx, {}) : undefined }
  if (after) rows.reverse()

  const hasMore = found.length > PAGE_SIZE
  return {
    rows,
    previous: (after ? hasMore : before) ? pathWith(ctx, { after: rows[0].id }) : undefined,
    next: after || hasMore ? pathWith(ctx, { before: rows.at(-1)!.id }) : undefined,
  }
}

function pathWith({ request, i18n }: HttpContext, place: Record<string, number>): string {
  const query = new URLSearchParams(request.parsedUrl.query ?? '')
  for (const name of ['page', 'before', 'after']) query.delete(name)
  for (const [name, value] of Object.entries(place)) query.set(name, String(value))
  return localizePath(`${request.url()}?${query}`, i18n.locale)
}
