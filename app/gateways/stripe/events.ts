import Stripe from 'stripe'
import payments from '#config/payments'
import { UnverifiedWebhookException } from '#exceptions/payments'
import { now } from '#support/time/clock'

export const PAID_EVENTS = [
  'checkout.session.completed',
  'checkout.session.async_payment_succeeded',
]

/** Reconciliation finds the warnings that an endpoint without this event misses, though later. */
export const FRAUD_WARNING_EVENT = 'radar.early_fraud_warning.created'

/** What the webhook endpoint must be subscribed to. */
export const WEBHOOK_EVENTS = [
  ...PAID_EVENTS,
  'checkout.session.async_payment_failed',
  'checkout.session.expired',
  'charge.refunded',
  'refund.created',
  'refund.updated',
  'refund.failed',
  'charge.dispute.created',
  'charge.dispute.updated',
  'charge.dispute.closed',
  'charge.dispute.funds_withdrawn',
  'charge.dispute.funds_reinstated',
]

export function verifiedEvent(rawBody: string, signature: string): Stripe.Event {
  try {
    const event = Stripe.webhooks.constructEvent(
      rawBody,
      signature,
      payments.webhookSecret!.release(),
      Stripe.webhooks.DEFAULT_TOLERANCE,
      undefined,
      now().toMillis()
    )
    if (event.data.object) return event
  } catch {
    // Whatever was wrong with it, the sender learns only that it was refused.
  }
  throw new UnverifiedWebhookException()
}

/** Whether this event is the one that tells when the session was paid. */
export function showsPayment(event: Stripe.Event, sessionId: string): boolean {
  const session = event.data.object as Stripe.Checkout.Session
  return (
    PAID_EVENTS.includes(event.type) &&
    session.id === sessionId &&
    session.payment_status === 'paid'
  )
}
