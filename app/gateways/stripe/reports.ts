import { DateTime } from 'luxon'
import type Stripe from 'stripe'
import payments from '#config/payments'
import { askingStripe, idOf, unlessMissing } from '#gateways/stripe/client'
import { PAID_EVENTS, showsPayment } from '#gateways/stripe/events'
import { reversalsFrom } from '#gateways/stripe/reversals'
import {
  NO_REVERSALS,
  type CheckoutReport,
  type NamedIds,
  type ReportedPayment,
  type Reversals,
} from '#models/payments/checkout_report'
import { now } from '#support/time/clock'

type Session = Stripe.Checkout.Session
type Findings = Omit<CheckoutReport, 'reading'>

const EVENTS_KEPT = { days: 30 }

/** What we have already heard of a checkout. */
export type Hints = {
  /** Saves a search through its events. */
  paidAt?: DateTime
  /** Stripe does not say that a prevented dispute marks its charge as `disputed`. */
  hasDispute?: boolean
}

/** What Stripe holds about a checkout now, or null if it knows no such session. */
export function readCheckout(sessionId: string, hints: Hints): Promise<Findings | null> {
  return askingStripe(async (stripe) => {
    const expand = ['payment_intent.latest_charge.refunds']
    const session = await unlessMissing(stripe.checkout.sessions.retrieve(sessionId, { expand }))
    if (!session) return null

    const intent = session.payment_intent as Stripe.PaymentIntent | null
    const identity = { sessionId, namedIds: namedIdsOf(session) }
    if (session.payment_status !== 'paid') {
      const voucherUrl = intent?.next_action?.konbini_display_details?.hosted_voucher_url
      return { ...identity, state: unpaidStateOf(session, intent), url: session.url ?? voucherUrl }
    }

    const charge = intent?.latest_charge as Stripe.Charge | null | undefined
    if (!charge) return { ...identity, state: 'confirming' }

    const method = charge.payment_method_details?.type ?? null
    const paidAt =
      method === 'card'
        ? DateTime.fromSeconds(charge.created)
        : (hints.paidAt ?? (await timeOfPaidEvent(stripe, sessionId, charge)))
    if (!paidAt) return { ...identity, state: 'confirming' }

    const reversals = await reversalsOf(stripe, charge, hints)
    return {
      ...identity,
      state: 'paid',
      payment: { ...paymentOf(session, paidAt), method, ...reversals },
    }
  })
}

/** For a session of the other mode, about which our key cannot ask. */
export function findingsFromEvent(session: Session, paidAt: DateTime): Findings {
  const payment = paymentOf(session, paidAt)
  return { sessionId: session.id, namedIds: namedIdsOf(session), state: 'paid', payment }
}

function unpaidStateOf(session: Session, intent: Stripe.PaymentIntent | null): Findings['state'] {
  const hasFailed = intent?.status === 'requires_payment_method' || intent?.status === 'canceled'
  if (session.status === 'expired') return 'expired'
  if (session.status === 'complete') return hasFailed ? 'unpaid' : 'voucher'
  return hasFailed ? 'declined' : 'open'
}

/** Other methods create their charge before she pays, so only an event has the time. */
async function timeOfPaidEvent(
  stripe: Stripe,
  sessionId: string,
  charge: Stripe.Charge
): Promise<DateTime | undefined> {
  let first: number | undefined
  const query = { types: PAID_EVENTS, created: { gte: charge.created }, limit: 100 }
  for await (const event of stripe.events.list(query)) {
    if (showsPayment(event, sessionId)) first = event.created
  }
  if (first) return DateTime.fromSeconds(first)

  const chargedAt = DateTime.fromSeconds(charge.created)
  return chargedAt < now().minus(EVENTS_KEPT) ? chargedAt : undefined
}

async function reversalsOf(
  stripe: Stripe,
  charge: Stripe.Charge,
  { hasDispute }: Hints
): Promise<Reversals> {
  const query = { charge: charge.id, limit: 100 }
  const refunds =
    charge.refunds && !charge.refunds.has_more
      ? charge.refunds.data
      : await Array.fromAsync(stripe.refunds.list(query))
  const disputes =
    charge.disputed || hasDispute ? await Array.fromAsync(stripe.disputes.list(query)) : []
  return reversalsFrom(refunds, disputes)
}

function paymentOf(session: Session, paidAt: DateTime): ReportedPayment {
  return {
    id: idOf(session.payment_intent)!,
    amount: session.amount_total!,
    currency: session.currency!,
    isInOurMode: session.livemode === payments.takesRealMoney,
    method: null,
    paidAt,
    ...NO_REVERSALS,
  }
}

function namedIdsOf({ metadata }: Session): NamedIds {
  const names = ['purchase_id', 'voter_id', 'candidate_id', 'period_id']
  return Object.fromEntries(Object.entries(metadata ?? {}).filter(([name]) => names.includes(name)))
}
