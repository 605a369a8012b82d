import type { Account, Kind, Row } from '#sandbox/stripe/account'
import { expander } from '#sandbox/stripe/api/expansion'
import {
  boolean,
  expand,
  fields,
  integer,
  list,
  oneOf,
  text,
  type Rule,
} from '#sandbox/stripe/api/parameters'
import { ApiError } from '#sandbox/stripe/api_error'
import { sessionStatus } from '#sandbox/stripe/payment'

export type List = { object: 'list'; data: object[]; has_more: boolean; url: string }

const EVENT_DAYS = 30

const bounds = fields({ gt: integer(), gte: integer(), lt: integer(), lte: integer() })
const created: Rule<ReturnType<typeof bounds>> = (value, param) =>
  bounds(typeof value === 'string' ? { gte: value, lte: value } : value, param)

const PAGING = {
  created,
  expand,
  limit: integer(1, 100),
  starting_after: text(),
  ending_before: text(),
}
const FILTERS = {
  charge: text(),
  payment_intent: text(),
  status: oneOf('open', 'complete', 'expired'),
  type: text(),
  types: list(text(), 20),
  delivery_success: boolean,
  currency: text(),
  payout: text(),
  source: text(),
  arrival_date: created,
}
const anyQuery = fields({ ...PAGING, ...FILTERS })
type Query = ReturnType<typeof anyQuery>

const FILTERS_OF: Record<Kind, (keyof typeof FILTERS)[]> = {
  'checkout.session': ['payment_intent', 'status'],
  'payment_intent': [],
  'charge': ['payment_intent'],
  'refund': ['charge', 'payment_intent'],
  'dispute': ['charge', 'payment_intent'],
  'radar.early_fraud_warning': ['charge', 'payment_intent'],
  'balance_transaction': ['currency', 'payout', 'source', 'type'],
  'payout': ['arrival_date'],
  'event': ['type', 'types', 'delivery_success'],
}

export function find(account: Account, kind: Kind, id: string, param = 'id'): Row {
  const row = account.row(id)
  if (row?.kind !== kind) throw ApiError.missing(kind, id, param)
  return row
}

/** A page of a list, newest first. */
export function page(account: Account, kind: Kind, form: object, url: string): List {
  const filters = Object.fromEntries(FILTERS_OF[kind].map((name) => [name, FILTERS[name]]))
  const query: Query = fields({ ...PAGING, ...filters })(form, '')
  const paths = query.expand?.map((path) => {
    if (path.startsWith('data.')) return path.slice('data.'.length)
    throw new ApiError(`This property cannot be expanded (${path}). Try data.${path}.`)
  })

  const expanded = expander(account, kind, paths)
  const limit = Number(query.limit ?? 10)
  const found = walk(account, kind, query)
    .filter(matcher(account, query))
    .take(limit + 1)
    .toArray()
  const rows = found.slice(0, limit)
  if (query.ending_before) rows.reverse()
  const data = rows.map(({ id }) => expanded(id))
  return { object: 'list', data, has_more: found.length > limit, url }
}

function* walk(account: Account, kind: Kind, query: Query): Generator<Row> {
  if (query.starting_after && query.ending_before) {
    throw new ApiError('Give starting_after or ending_before, not both.')
  }
  const rows = account.list(kind)
  const cursor = query.ending_before ? 'ending_before' : 'starting_after'
  const step = query.ending_before ? 1 : -1
  const from = query[cursor] ? find(account, kind, query[cursor], cursor).position : rows.length

  const owner = query.charge ? 'charge' : 'payment_intent'
  if (query[owner]) {
    const own = account.rowsOf(find(account, owner, query[owner], owner).id, kind)
    const beyond = own.filter(({ position }) => (position - from) * step > 0)
    return yield* step === 1 ? beyond : beyond.reverse()
  }
  for (let at = from + step; at >= 0 && at < rows.length; at += step) yield rows[at]
}

function matcher(account: Account, query: Query): (row: Row) => boolean {
  const {
    gt = -1,
    gte = 0,
    lt = Infinity,
    lte = Infinity,
  } = query.created ?? query.arrival_date ?? {}
  const earliest = Math.max(Number(gt) + 1, Number(gte))
  const latest = Math.min(Number(lt) - 1, Number(lte))
  if (query.payout) find(account, 'payout', query.payout, 'payout')
  const types = query.types ?? (query.type && [query.type])
  const oldestEvent = account.now - EVENT_DAYS * 86_400

  return (row) => {
    if (row.created < earliest || row.created > latest) return false
    if (query.status) return sessionStatus(account.payment(row.id)) === query.status
    if (row.kind === 'balance_transaction') return isWantedMovement(account, row.id, query)
    if (row.kind !== 'event') return true

    const { type, delivery } = account.events.get(row.id)!
    const delivered = String(delivery === 'done')
    return (
      row.created >= oldestEvent &&
      (query.delivery_success ?? delivered) === delivered &&
      (!types ||
        types.some((it) => (it.endsWith('*') ? type.startsWith(it.slice(0, -1)) : it === type)))
    )
  }
}

function isWantedMovement({ funds }: Account, id: string, query: Query): boolean {
  const movement = { ...funds.movements.get(id)!, payout: funds.paidOutIn.get(id) }
  return (['currency', 'payout', 'source', 'type'] as const).every(
    (name) => !query[name] || query[name] === movement[name]
  )
}
