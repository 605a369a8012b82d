import Stripe from 'stripe'
import type { Account, Kind } from '#sandbox/stripe/account'
import { expander } from '#sandbox/stripe/api/expansion'
import {
  email,
  expand,
  fields,
  integer,
  metadata,
  oneOf,
  text,
} from '#sandbox/stripe/api/parameters'
import { readingOf } from '#sandbox/stripe/api/permissions'
import { find, page, type List } from '#sandbox/stripe/api/reading'
import { paymentFrom } from '#sandbox/stripe/api/session_parameters'
import { ApiError } from '#sandbox/stripe/api_error'
import { expire } from '#sandbox/stripe/checkout_steps'
import { refund } from '#sandbox/stripe/reversal_steps'

export type Endpoint = [
  method: 'GET' | 'POST',
  path: string,
  permission: string,
  answer: (form: object, id: string) => object,
]

const COLLECTIONS: Record<Kind, string> = {
  'checkout.session': '/v1/checkout/sessions',
  'payment_intent': '/v1/payment_intents',
  'charge': '/v1/charges',
  'refund': '/v1/refunds',
  'dispute': '/v1/disputes',
  'radar.early_fraud_warning': '/v1/radar/early_fraud_warnings',
  'balance_transaction': '/v1/balance_transactions',
  'payout': '/v1/payouts',
  'event': '/v1/events',
}

const onlyExpand = fields({ expand })
const refundParameters = fields({
  amount: integer(1),
  charge: text(),
  expand,
  instructions_email: email,
  metadata,
  payment_intent: text(),
  reason: oneOf('duplicate', 'fraudulent', 'requested_by_customer'),
})

export function endpointsOf(account: Account, webhookUrl: string): Endpoint[] {
  const reads = (Object.entries(COLLECTIONS) as [Kind, string][]).flatMap(
    ([kind, path]): Endpoint[] => [
      ['GET', path, readingOf(kind), (form) => page(account, kind, form, path)],
      [
        'GET',
        `${path}/:id`,
        readingOf(kind),
        (form, id) =>
          expander(account, kind, onlyExpand(form, '').expand)(find(account, kind, id).id),
      ],
    ]
  )
  return [
    ...reads,
    [
      'POST',
      '/v1/checkout/sessions',
      'checkout_session_write',
      (form) => createSession(account, form),
    ],
    [
      'POST',
      '/v1/checkout/sessions/:id/expire',
      'checkout_session_write',
      (form, id) => expireSession(account, form, id),
    ],
    ['POST', '/v1/refunds', 'refund_write', (form) => createRefund(account, form)],
    ['GET', '/v1/webhook_endpoints', 'webhook_read', () => webhookEndpoints(account, webhookUrl)],
    ['GET', '/v1/balance', 'balance_read', () => balance(account)],
    ['GET', '/v1/account', 'account_read', () => profile(account)],
  ]
}

function createSession(account: Account, form: object): object {
  const payment = paymentFrom(form, account.now, account.settings.methods)
  const expanded = expander(account, 'checkout.session', payment.order.parameters.expand)
  void account.commit({ payment, announces: [] })
  return expanded(payment.order.id)
}

function expireSession(account: Account, form: object, id: string): object {
  const expanded = expander(account, 'checkout.session', onlyExpand(form, '').expand)
  void account.commit(expire(account.payment(find(account, 'checkout.session', id).id)))
  return expanded(id)
}

function createRefund(account: Account, form: object): object {
  const given = refundParameters(form, '')
  const expanded = expander(account, 'refund', given.expand)
  const owner = given.charge ? 'charge' : 'payment_intent'
  if (!given[owner]) {
    throw new ApiError('Give a payment_intent or a charge.', {
      code: 'parameter_missing',
      param: owner,
    })
  }
  const step = refund(
    account.payment(find(account, owner, given[owner], owner).id),
    account.now,
    {
      amount: given.amount ? Number(given.amount) : undefined,
      reason: given.reason,
      metadata: given.metadata,
    },
    account.refundableYen
  )
  void account.commit(step)
  return expanded(step.payment.refunds.at(-1)!.id)
}

function webhookEndpoints(account: Account, url: string): List {
  const endpoint: Stripe.WebhookEndpoint = {
    id: 'we_sandbox',
    object: 'webhook_endpoint',
    api_version: Stripe.API_VERSION,
    application: null,
    created: 0,
    description: null,
    enabled_events: account.settings.enabledEvents,
    livemode: false,
    metadata: {},
    status: 'enabled',
    url,
  }
  return { object: 'list', data: [endpoint], has_more: false, url: '/v1/webhook_endpoints' }
}

function balance(account: Account): Stripe.Balance {
  const { available, pending } = account.funds.balanceAt(account.now)
  return {
    object: 'balance',
    available: [{ amount: available, currency: 'jpy' }],
    pending: [{ amount: pending, currency: 'jpy' }],
    livemode: false,
  }
}

function profile({ settings }: Account): Stripe.Account {
  return {
    id: 'acct_sandbox',
    object: 'account',
    capabilities: Object.fromEntries(settings.methods.map((it) => [`${it}_payments`, 'active'])),
    charges_enabled: true,
    country: 'JP',
    default_currency: 'jpy',
    details_submitted: true,
    email: null,
    payouts_enabled: true,
    type: 'standard',
  }
}
