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
import { find, page, type List } from '#sandbox/stripe/api/reading'
import { paymentFrom } from '#sandbox/stripe/api/session_parameters'
import { ApiError } from '#sandbox/stripe/api_error'
import { expire } from '#sandbox/stripe/checkout_steps'
import { refund } from '#sandbox/stripe/reversal_steps'

export type Endpoint = [
  method: 'GET' | 'POST',
  path: string,
  answer: (form: object, id: string) => object,
]

const COLLECTIONS: Record<Kind, string> = {
  'checkout.session': '/v1/checkout/sessions',
  'payment_intent': '/v1/payment_intents',
  'charge': '/v1/charges',
  'refund': '/v1/refunds',
  'dispute': '/v1/disputes',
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
      ['GET', path, (form) => page(account, kind, form, path)],
      [
        'GET',
        `${path}/:id`,
        (form, id) =>
          expander(account, kind, onlyExpand(form, '').expand)(find(account, kind, id).id),
      ],
    ]
  )
  return [
    ...reads,
    ['POST', '/v1/checkout/sessions', (form) => createSession(account, form)],
    ['POST', '/v1/checkout/sessions/:id/expire', (form, id) => expireSession(account, form, id)],
    ['POST', '/v1/refunds', (form) => createRefund(account, form)],
    ['GET', '/v1/webhook_endpoints', () => webhookEndpoints(webhookUrl)],
    ['GET', '/v1/balance', () => balance(account)],
    ['GET', '/v1/account', profile],
  ]
}

function createSession(account: Account, form: object): object {
  const payment = paymentFrom(form, account.now)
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
  const step = refund(account.payment(find(account, owner, given[owner], owner).id), account.now, {
    amount: given.amount ? Number(given.amount) : undefined,
    reason: given.reason,
    metadata: given.metadata,
  })
  void account.commit(step)
  return expanded(step.payment.refunds.at(-1)!.id)
}

function webhookEndpoints(url: string): List {
  const endpoint: Stripe.WebhookEndpoint = {
    id: 'we_sandbox',
    object: 'webhook_endpoint',
    api_version: Stripe.API_VERSION,
    application: null,
    created: 0,
    description: null,
    enabled_events: ['*'],
    livemode: false,
    metadata: {},
    status: 'enabled',
    url,
  }
  return { object: 'list', data: [endpoint], has_more: false, url: '/v1/webhook_endpoints' }
}

function balance(account: Account): Stripe.Balance {
  return {
    object: 'balance',
    available: [{ amount: account.heldYen, currency: 'jpy' }],
    pending: [{ amount: 0, currency: 'jpy' }],
    livemode: false,
  }
}

function profile(): Stripe.Account {
  return {
    id: 'acct_sandbox',
    object: 'account',
    capabilities: { card_payments: 'active', konbini_payments: 'active' },
    charges_enabled: true,
    country: 'JP',
    default_currency: 'jpy',
    details_submitted: true,
    email: null,
    payouts_enabled: true,
    type: 'standard',
  }
}
