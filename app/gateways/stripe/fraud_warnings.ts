import { DateTime } from 'luxon'
import type Stripe from 'stripe'
import {
  askingStripe,
  idOf,
  IN_THE_BACKGROUND,
  pagesSince,
  unlessForbidden,
} from '#gateways/stripe/client'

export type FraudWarning = { paymentIntentId?: string; createdAt: DateTime }

export function fraudWarningOf(warning: Stripe.Radar.EarlyFraudWarning): FraudWarning {
  const paymentIntentId = idOf(warning.payment_intent ?? null)
  return { paymentIntentId, createdAt: DateTime.fromSeconds(warning.created) }
}

/** Of every shop on the account. A key that may not list them leaves them to the webhook. */
export function fraudWarnings(since?: DateTime): Promise<FraudWarning[]> {
  return askingStripe(async (stripe) => {
    const list = stripe.radar.earlyFraudWarnings.list(pagesSince(since), IN_THE_BACKGROUND)
    return (await unlessForbidden(Array.fromAsync(list, fraudWarningOf))) ?? []
  })
}
