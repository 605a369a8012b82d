import { DateTime } from 'luxon'
import type Stripe from 'stripe'
import { askingStripe, idOf, IN_THE_BACKGROUND, pagesSince } from '#gateways/stripe/client'

export type FraudWarning = { paymentIntentId?: string; createdAt: DateTime }

export function fraudWarningOf(warning: Stripe.Radar.EarlyFraudWarning): FraudWarning {
  const paymentIntentId = idOf(warning.payment_intent ?? null)
  return { paymentIntentId, createdAt: DateTime.fromSeconds(warning.created) }
}

/** Of every shop on the account. */
export function fraudWarnings(since?: DateTime): Promise<FraudWarning[]> {
  return askingStripe((stripe) =>
    Array.fromAsync(
      stripe.radar.earlyFraudWarnings.list(pagesSince(since), IN_THE_BACKGROUND),
      fraudWarningOf
    )
  )
}
