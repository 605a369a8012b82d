import { setTimeout as sleep } from 'node:timers/promises'
import type { DateTime } from 'luxon'
import type Stripe from 'stripe'
import {
  askingStripe,
  IN_THE_BACKGROUND,
  isRejection,
  pagesSince,
  unlessMissing,
} from '#gateways/stripe/client'

type Session = Stripe.Checkout.Session

const IN_FLIGHT_WAITS = 20

/** With the same key, a double click gets the same session, once the first request has ended. */
export function createSession(
  parameters: Stripe.Checkout.SessionCreateParams,
  idempotencyKey: string
): Promise<Session> {
  return askingStripe(async (stripe) => {
    for (let waits = 0; ; waits++) {
      try {
        return await stripe.checkout.sessions.create(parameters, { idempotencyKey })
      } catch (error) {
        const isInFlight = (error as Stripe.errors.StripeError).statusCode === 409
        if (!isInFlight || waits === IN_FLIGHT_WAITS) throw error
        await sleep(100)
      }
    }
  })
}

/** Stripe refuses once the session has expired or been paid, which reading it will then show. */
export function expireSession(id: string): Promise<void> {
  return askingStripe(async (stripe) => {
    try {
      await stripe.checkout.sessions.expire(id)
    } catch (error) {
      if (!isRejection(error)) throw error
    }
  })
}

export function sessionOfPayment(paymentIntentId: string): Promise<Session | undefined> {
  return askingStripe(async (stripe) => {
    const list = await unlessMissing(
      stripe.checkout.sessions.list({ payment_intent: paymentIntentId })
    )
    return list?.data[0]
  })
}

/** What was paid in each session of one installation, from every page of the account's list. */
export function paidSessions(
  installationId: string,
  since?: DateTime
): Promise<Map<string, number>> {
  return askingStripe(async (stripe) => {
    const amounts = new Map<string, number>()
    const query = { status: 'complete', ...pagesSince(since) } as const
    for await (const session of stripe.checkout.sessions.list(query, IN_THE_BACKGROUND)) {
      if (session.payment_status === 'paid' && belongsTo(session, installationId))
        amounts.set(session.id, session.amount_total!)
    }
    return amounts
  })
}

/** Other shops, and other copies of this one, may share the Stripe account. */
export function belongsTo(session: Session, installationId: string): boolean {
  return session.metadata?.installation_id === installationId
}
