import Stripe from 'stripe'
import type { Account, Announcement, Kind } from '#sandbox/stripe/account'
import { balanceTransactionOf, payoutOf, transactionIdOf } from '#sandbox/stripe/funds_objects'
import {
  hasFailed,
  paidCharge,
  refundedAmount,
  sessionStatus,
  withdrawnAmount,
  type Dispute,
  type Payment,
} from '#sandbox/stripe/payment'

/** An SDK type with only the fields that the sandbox plays; `id` and `object` are always there. */
export type Played<T extends { id: string; object: string }> = Pick<T, 'id' | 'object'> & Partial<T>

export type Session = Played<Stripe.Checkout.Session>
export type Event = Omit<Stripe.EventBase, 'data'> & { data: { object: object } }

/** An object as Stripe's API shows it: as it is now, or as it was in a `payment` of the past. */
export function objectOf(account: Account, id: string, past?: Payment): object {
  const payment = (): Payment => past ?? account.payment(id)
  const draw: Record<Kind, () => object> = {
    'checkout.session': () => sessionOf(account, payment()),
    'payment_intent': () => intentOf(account, payment()),
    'charge': () => chargeOf(account, payment(), id),
    'refund': () => refundOf(account, payment(), id),
    'dispute': () => disputeOf(account, payment(), id),
    'radar.early_fraud_warning': () => fraudWarningOf(payment()),
    'balance_transaction': () => balanceTransactionOf(account, id),
    'payout': () => payoutOf(account, id),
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

export function sessionOf(account: Account, payment: Payment): Session {
  const origin = account.settings.checkoutOrigin ?? account.options.url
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

export function voucherUrlOf(account: Account, { order }: Payment): string {
  return `${account.options.url}/c/voucher/${order.id}`
}

function voucherActionOf(account: Account, payment: Payment): Stripe.PaymentIntent.NextAction {
  return {
    type: 'konbini_display_details',
    konbini_display_details: {
      expires_at: payment.voucher!.expiresAt,
      hosted_voucher_url: voucherUrlOf(account, payment),
      stores: { familymart: null, lawson: null, ministop: null, seicomart: null },
    },
  }
}

function intentOf(account: Account, payment: Payment): Played<Stripe.PaymentIntent> {
  return {
    ...payment.intent!,
    ...sharedWithCharge(payment),
    object: 'payment_intent',
    amount_received: payment.stage === 'paid' ? payment.amount : 0,
    latest_charge: payment.charges.at(-1)?.id ?? null,
    next_action: payment.stage === 'waiting' ? voucherActionOf(account, payment) : null,
    payment_method_types: payment.order.methods,
    status: INTENT_STATUSES[payment.stage],
  }
}

function chargeOf(account: Account, payment: Payment, id: string): Played<Stripe.Charge> {
  const { created, method, paid } = payment.charges.find((it) => it.id === id)!
  const refunded = paid ? refundedAmount(payment) : 0
  return {
    id,
    object: 'charge',
    ...sharedWithCharge(payment),
    amount_captured: paid ? payment.amount : 0,
    amount_refunded: refunded,
    balance_transaction: transactionIdOf(account, 'charge', id),
    captured: paid,
    created,
    disputed: paid && payment.disputes.some(({ status }) => status !== 'prevented'),
    failure_code: paid ? null : 'card_declined',
    paid,
    payment_intent: payment.intent!.id,
    payment_method_details: { type: method },
    refunded: refunded === payment.amount,
    status: paid ? 'succeeded' : 'failed',
  }
}

function refundOf(account: Account, payment: Payment, id: string): Played<Stripe.Refund> {
  const refund = payment.refunds.find((it) => it.id === id)!
  const { amount, created, status, reason, metadata, isUnfunded, failureReason } = refund
  return {
    ...{ id, amount, created, status },
    ...reversed(payment),
    object: 'refund',
    balance_transaction: isUnfunded ? null : transactionIdOf(account, 'refund', id),
    metadata: metadata ?? {},
    reason: (reason as Stripe.Refund.Reason) ?? null,
    ...(status === 'pending' && {
      pending_reason: isUnfunded ? 'insufficient_funds' : 'processing',
    }),
    ...(hasFailed(refund) && {
      failure_balance_transaction: transactionIdOf(account, 'refund_failure', id) ?? undefined,
      failure_reason: failureReason ?? 'declined',
    }),
  }
}

function disputeOf(account: Account, payment: Payment, id: string): Played<Stripe.Dispute> {
  const dispute = payment.disputes.find((it) => it.id === id)!
  const { amount, created, status } = dispute
  const card = { brand: 'visa', case_type: caseTypeOf(dispute), network_reason_code: null }
  return {
    ...{ id, amount, created, status },
    ...reversed(payment),
    object: 'dispute',
    balance_transactions: (['dispute', 'dispute_reversal'] as const)
      .flatMap((category) => transactionIdOf(account, category, id) ?? [])
      .map((it) => balanceTransactionOf(account, it)),
    is_charge_refundable: !withdrawnAmount(payment) && refundedAmount(payment) < payment.amount,
    livemode: payment.livemode,
    metadata: {},
    payment_method_details: {
      type: 'card',
      card: card as Stripe.Dispute.PaymentMethodDetails.Card,
    },
    reason: 'fraudulent',
  }
}

function caseTypeOf({ status, prevention }: Dispute): string {
  if (prevention) return prevention === 'block' ? 'block' : 'resolution'
  return status.startsWith('warning_') ? 'inquiry' : 'chargeback'
}

function fraudWarningOf(payment: Payment): Stripe.Radar.EarlyFraudWarning {
  return {
    ...payment.fraudWarning!,
    object: 'radar.early_fraud_warning',
    actionable: payment.disputes.length === 0 && refundedAmount(payment) < payment.amount,
    charge: paidCharge(payment)!.id,
    fraud_type: 'made_with_stolen_card',
    livemode: payment.livemode,
    payment_intent: payment.intent!.id,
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
