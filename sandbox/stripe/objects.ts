import Stripe from 'stripe'
import type { Account, Announcement, Kind } from '#sandbox/stripe/account'
import {
  paidCharge,
  refundedAmount,
  sessionStatus,
  withdrawnAmount,
  type Payment,
} from '#sandbox/stripe/payment'

/** An SDK type with only the fields that the sandbox plays; `id` and `object` are always there. */
type Played<T extends { id: string; object: string }> = Pick<T, 'id' | 'object'> & Partial<T>

export type Session = Played<Stripe.Checkout.Session>
export type Event = Omit<Stripe.EventBase, 'data'> & { data: { object: object } }

/** An object as Stripe's API shows it: as it is now, or as it was in a `payment` of the past. */
export function objectOf(account: Account, id: string, payment = account.payment(id)): object {
  const draw: Record<Kind, () => object> = {
    'checkout.session': () => sessionOf(payment, account.options.url),
    'payment_intent': () => intentOf(payment),
    'charge': () => chargeOf(payment, id),
    'refund': () => refundOf(payment, id),
    'dispute': () => disputeOf(payment, id),
    'event': () => eventOf(account, account.events.get(id)!),
  }
  return draw[account.row(id)!.kind]()
}

export function eventOf(account: Account, event: Announcement): Event {
  return {
    id: event.id,
    object: 'event',
    api_version: Stripe.API_VERSION,
    created: event.created,
    data: { object: objectOf(account, event.objectId, event.payment) },
    livemode: event.payment.livemode,
    pending_webhooks: event.delivery === 'done' ? 0 : 1,
    request: { id: null, idempotency_key: null },
    type: event.type,
  }
}

export function sessionOf(payment: Payment, origin: string): Session {
  const { id, created, expiresAt, methods, parameters } = payment.order
  return {
    id,
    object: 'checkout.session',
    adaptive_pricing: { enabled: parameters.adaptive_pricing?.enabled === 'true' },
    allowed_payment_method_types: parameters.allowed_payment_method_types ?? null,
    amount_subtotal: payment.amount,
    amount_total: payment.amount,
    cancel_url: parameters.cancel_url ?? null,
    client_reference_id: parameters.client_reference_id ?? null,
    created,
    currency: payment.currency,
    customer: null,
    customer_email: parameters.customer_email ?? null,
    expires_at: expiresAt,
    livemode: payment.livemode,
    locale: parameters.locale ?? null,
    managed_payments: { enabled: false },
    metadata: parameters.metadata ?? {},
    mode: 'payment',
    payment_intent: payment.intent?.id ?? null,
    payment_method_types: methods,
    payment_status: payment.stage === 'paid' ? 'paid' : 'unpaid',
    status: sessionStatus(payment),
    submit_type: parameters.submit_type ?? null,
    success_url: parameters.success_url,
    ui_mode: 'hosted_page',
    url: payment.stage === 'open' ? `${origin}/c/pay/${id}` : null,
  }
}

const INTENT_STATUSES = {
  open: 'requires_payment_method',
  expired: 'canceled',
  waiting: 'requires_action',
  lapsed: 'requires_payment_method',
  paid: 'succeeded',
} as const

function intentOf(payment: Payment): Played<Stripe.PaymentIntent> {
  return {
    ...payment.intent!,
    ...sharedWithCharge(payment),
    object: 'payment_intent',
    amount_received: payment.stage === 'paid' ? payment.amount : 0,
    latest_charge: payment.charges.at(-1)?.id ?? null,
    payment_method_types: payment.order.methods,
    status: INTENT_STATUSES[payment.stage],
  }
}

function chargeOf(payment: Payment, id: string): Played<Stripe.Charge> {
  const { created, method, paid } = payment.charges.find((it) => it.id === id)!
  const refunded = paid ? refundedAmount(payment) : 0
  return {
    id,
    object: 'charge',
    ...sharedWithCharge(payment),
    amount_captured: paid ? payment.amount : 0,
    amount_refunded: refunded,
    captured: paid,
    created,
    disputed: paid && payment.disputes.length > 0,
    failure_code: paid ? null : 'card_declined',
    paid,
    payment_intent: payment.intent!.id,
    payment_method_details: { type: method },
    refunded: refunded === payment.amount,
    status: paid ? 'succeeded' : 'failed',
  }
}

function refundOf(payment: Payment, id: string): Played<Stripe.Refund> {
  const { reason, metadata, ...refund } = payment.refunds.find((it) => it.id === id)!
  return {
    ...refund,
    ...reversed(payment),
    object: 'refund',
    metadata: metadata ?? {},
    reason: (reason as Stripe.Refund.Reason) ?? null,
    ...(refund.status === 'failed' && { failure_reason: 'declined' }),
  }
}

function disputeOf(payment: Payment, id: string): Played<Stripe.Dispute> {
  return {
    ...payment.disputes.find((it) => it.id === id)!,
    ...reversed(payment),
    object: 'dispute',
    is_charge_refundable: !withdrawnAmount(payment) && refundedAmount(payment) < payment.amount,
    livemode: payment.livemode,
    metadata: {},
    reason: 'fraudulent',
  }
}

function sharedWithCharge({
  amount,
  currency,
  livemode,
  order,
}: Payment): Pick<Stripe.Charge, 'amount' | 'currency' | 'livemode' | 'description' | 'metadata'> {
  const { description = null, metadata = {} } = order.parameters.payment_intent_data ?? {}
  return { amount, currency, livemode, description, metadata }
}

function reversed(payment: Payment): Record<'charge' | 'currency' | 'payment_intent', string> {
  const { currency, intent } = payment
  return { charge: paidCharge(payment)!.id, currency, payment_intent: intent!.id }
}
