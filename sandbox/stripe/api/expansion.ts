import type { Account, Kind } from '#sandbox/stripe/account'
import { readingOf, requirePermission } from '#sandbox/stripe/api/permissions'
import { ApiError } from '#sandbox/stripe/api_error'
import { objectOf } from '#sandbox/stripe/objects'

const DEEPEST = 4

const PAYMENT = { charge: 'charge', payment_intent: 'payment_intent' } as const

/** The resource whose permission an expansion needs, where that is not the kind it leads to. */
const RESOURCES: Record<string, string> = { list: 'refund', source: 'balance_transaction_source' }

/** The fields of each kind that can be expanded, and what they hold. */
const LINKS: Record<string, Record<string, Kind | 'list' | 'source'>> = {
  'checkout.session': { payment_intent: 'payment_intent' },
  'payment_intent': { latest_charge: 'charge' },
  'charge': {
    payment_intent: 'payment_intent',
    refunds: 'list',
    balance_transaction: 'balance_transaction',
  },
  'refund': {
    ...PAYMENT,
    balance_transaction: 'balance_transaction',
    failure_balance_transaction: 'balance_transaction',
  },
  'dispute': PAYMENT,
  'radar.early_fraud_warning': PAYMENT,
  'balance_transaction': { source: 'source' },
  'source': PAYMENT,
  'payout': { balance_transaction: 'balance_transaction' },
}

/** Checks the paths at once, before a request changes anything, and gives what draws its reply. */
export function expander(
  account: Account,
  kind: Kind,
  paths: string[] = []
): (id: string) => object {
  const routes = paths.map((path) => {
    const route = path.split('.')
    const end = route.reduce<string | undefined>((from, field) => {
      const to = from && LINKS[from]?.[field]
      if (typeof to === 'string') requirePermission(account, readingOf(RESOURCES[to] ?? to))
      return to
    }, kind)
    if (typeof end === 'string' && route.length <= DEEPEST) return route
    throw new ApiError(`This property cannot be expanded (${path}).`, { param: 'expand' })
  })

  return (id) => {
    const object = objectOf(account, id)
    for (const route of routes) expandInto(account, object, route)
    return object
  }
}

function expandInto(account: Account, target: object, [field, ...rest]: string[]): void {
  const object = target as Record<string, unknown> & { id: string }
  if (field === 'refunds') {
    const refunds = object.paid ? account.rowsOf(object.id, 'refund').reverse() : []
    const data = refunds.map(({ id }) => objectOf(account, id))
    object.refunds = {
      object: 'list',
      data,
      has_more: false,
      url: `/v1/charges/${object.id}/refunds`,
    }
  } else if (typeof object[field] === 'string') {
    object[field] = objectOf(account, object[field])
  }
  if (rest.length && object[field]) expandInto(account, object[field], rest)
}
