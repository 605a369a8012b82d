import { setTimeout as sleep } from 'node:timers/promises'
import type { DateTime } from 'luxon'
import type Stripe from 'stripe'
import { askingStripe, isRejection } from '#gateways/stripe/client'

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
    const { data } = await stripe.checkout.sessions.list({ payment_intent: paymentIntentId })
    return data[0]
  })
}

/** The paid sessions of one installation, from every page of the account's list. */
export function paidSessionIds(installationId: string, since?: DateTime): Promise<string[]> {
  return askingStripe(async (stripe) => {
    const ids = []
    const created = since && { gte: since.toUnixInteger() }
    const sessions = stripe.checkout.sessions.list({ status: 'complete', created, limit: 100 })
    for await (const session of sessions) {
      if (session.payment_status === 'paid' && belongsTo(session, installationId))
        ids.push(session.id)
    }
    return ids
  })
}

/** Other shops, and other copies of this one, may share the Stripe account. */
export function belongsTo(session: Session, installationId: string): boolean {
  return session.metadata?.installation_id === installationId
}
