import type { DateTime } from 'luxon'
import Stripe from 'stripe'
import { sandboxUrl } from '#config/app'
import payments from '#config/payments'
import { StripeKeyException, StripeUnavailableException } from '#exceptions/payments'
import { atOnce, budgetedHttpClient } from '#gateways/stripe/request_budget'
import { withTimeLimit } from '#support/time/time_limit'

/** Nobody waits for a page of a long list, and one slow page would end the whole reading. */
export const IN_THE_BACKGROUND = { timeout: 20_000 }

let client: Stripe | undefined

export function stripeClient(): Stripe {
  if (!payments.secretKey) throw new StripeUnavailableException('STRIPE_SECRET_KEY is not set')

  const sandbox = sandboxUrl && new URL(sandboxUrl)
  return (client ??= new Stripe(payments.secretKey.release(), {
    timeout: 5000,
    maxNetworkRetries: 1,
    telemetry: false,
    httpClient: budgetedHttpClient(),
    ...(sandbox && { protocol: 'http', host: sandbox.hostname, port: sandbox.port }),
  }))
}

/** Any error from Stripe that `work` does not deal with becomes a `StripeUnavailableException`. */
export async function askingStripe<T>(work: (stripe: Stripe) => Promise<T>): Promise<T> {
  try {
    return await work(stripeClient())
  } catch (error) {
    if (isKeyRefusal(error)) throw new StripeKeyException(error)
    throw error instanceof Stripe.errors.StripeError ? new StripeUnavailableException(error) : error
  }
}

/** Stripe understood the request and said no, so sending it again would not help. */
export function isRejection(error: unknown): error is Stripe.errors.StripeError {
  const { StripeInvalidRequestError, StripeCardError } = Stripe.errors
  return error instanceof StripeInvalidRequestError || error instanceof StripeCardError
}

export function isKeyRefusal(error: unknown): boolean {
  const { StripeAuthenticationError, StripePermissionError } = Stripe.errors
  return error instanceof StripeAuthenticationError || error instanceof StripePermissionError
}

/** Null where the key lacks the permission. */
export function unlessForbidden<T>(request: Promise<T>): Promise<T | null> {
  return request.catch((error) => {
    if (error instanceof Stripe.errors.StripePermissionError) return null
    throw error
  })
}

/** Null where Stripe knows no such object. */
export function unlessMissing<T>(request: Promise<T>): Promise<T | null> {
  return request.catch((error) => {
    if (isRejection(error) && error.code === 'resource_missing') return null
    throw error
  })
}

/** For work that a person waits on, which goes ahead of the jobs' budget. */
export function withStripeTimeLimit<T>(work: () => Promise<T>): Promise<T> {
  return withTimeLimit(atOnce(work), payments.timeoutMs, () => new StripeUnavailableException())
}

/** For a `catch`: gives `fallback` where Stripe could not be asked, and throws any other error. */
export function ifUnavailable<T>(fallback: T): (error: unknown) => T {
  return (error) => {
    if (error instanceof StripeUnavailableException) return fallback
    throw error
  }
}

/** The parameters of a list in its largest pages, of all time or from `since` on. */
export function pagesSince(since?: DateTime): { limit: number; created?: { gte: number } } {
  return { limit: 100, created: since && { gte: since.toUnixInteger() } }
}

/** The id in a field that Stripe may give as an id or as the whole object. */
export function idOf(field: string | { id: string } | null): string | undefined {
  return typeof field === 'string' ? field : field?.id
}
