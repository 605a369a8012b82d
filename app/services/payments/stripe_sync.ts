import { DateTime } from 'luxon'
import type Stripe from 'stripe'
import db from '@adonisjs/lucid/services/db'
import payments from '#config/payments'
import { StripeKeyException } from '#exceptions/payments'
import { idOf } from '#gateways/stripe/client'
import { FRAUD_WARNING_EVENT, showsPayment, WEBHOOK_EVENTS } from '#gateways/stripe/events'
import { fraudWarningOf } from '#gateways/stripe/fraud_warnings'
import { findingsFromEvent, readCheckout, type Hints } from '#gateways/stripe/reports'
import { belongsTo, sessionOfPayment } from '#gateways/stripe/sessions'
import Installation from '#models/installation'
import Payment from '#models/payments/payment'
import { canReadPayments, checkAccount } from '#services/payments/account_check'
import Settlement, { type Settled } from '#services/payments/settlement'

/** Asks Stripe about one of our sessions, and settles by the answer. Null if it has none. */
export async function settleSession(
  sessionId: string,
  source: string,
  hints: Hints = {}
): Promise<Settled | null> {
  const known = await Payment.findBy({ sessionId })
  const reading = await nextReading()
  const findings = await readCheckout(sessionId, {
    paidAt: known?.paidAt ?? hints.paidAt,
    hasDispute: Boolean(known?.chargeback) || hints.hasDispute,
  }).catch(async (error) => {
    // The key has lost a permission since it was checked. Finding out which stops sales.
    if (error instanceof StripeKeyException && (await canReadPayments())) await checkAccount()
    throw error
  })
  return findings && new Settlement({ ...findings, reading }, source).run()
}

/** An event says which checkout to ask about. Its own copy of the state may be out of date. */
export async function settleEvent(event: Stripe.Event): Promise<void> {
  if (![...WEBHOOK_EVENTS, FRAUD_WARNING_EVENT].includes(event.type)) return

  const subject = event.data.object as Stripe.Checkout.Session | Stripe.Refund
  const isInOurMode = event.livemode === payments.takesRealMoney
  if (subject.object !== 'checkout.session') {
    const paymentIntentId = idOf(subject.payment_intent)
    if (!isInOurMode || !paymentIntentId) return
    await settlePayment(paymentIntentId, { hasDispute: event.type.startsWith('charge.dispute.') })
    if (event.type === FRAUD_WARNING_EVENT) {
      await Payment.noteFraudWarning(paymentIntentId, fraudWarningOf(event.data.object).createdAt)
    }
    return
  }

  if (!(await isOurs(subject))) return
  const paidAt = showsPayment(event, subject.id) ? DateTime.fromSeconds(event.created) : undefined
  if (isInOurMode) {
    // Stripe signed for this session, so the key and the webhook secret are of different accounts.
    if (!(await settleSession(subject.id, 'webhook', { paidAt }))) {
      throw new Error(`STRIPE_SECRET_KEY cannot see ${subject.id}`)
    }
  } else if (paidAt) {
    const report = { ...findingsFromEvent(subject, paidAt), reading: await nextReading() }
    await new Settlement(report, 'webhook').run()
  }
}

/** Refunds, disputes and warnings carry no metadata, and may arrive before the payment itself. */
async function settlePayment(paymentIntentId: string, hints: Hints): Promise<void> {
  const known = await Payment.find(paymentIntentId)
  if (known) return void (await settleSession(known.sessionId, 'webhook', hints))

  const session = await sessionOfPayment(paymentIntentId)
  if (session && (await isOurs(session))) await settleSession(session.id, 'webhook', hints)
}

async function isOurs(session: Stripe.Checkout.Session): Promise<boolean> {
  return belongsTo(session, await Installation.ownId())
}

async function nextReading(): Promise<number> {
  const { rows } = await db.rawQuery(`select nextval('stripe_readings')`)
  return rows[0].nextval
}
