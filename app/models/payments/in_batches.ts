import { StripeUnavailableException } from '#exceptions/payments'
import type { Settled } from '#models/payments/settlement'

/** Keeps a job well under Stripe's rate limit, and leaves most of the pool to voters. */
const AT_ONCE = 4

/**
 * Settles many, and gives those that changed. One that fails does not hold up the rest, but a batch
 * in which Stripe answers none ends the run. The first error is thrown at the end.
 */
export async function settleInBatches<T>(
  items: T[],
  settle: (item: T) => Promise<Settled | null>
): Promise<Settled[]> {
  const changed: Settled[] = []
  const errors: unknown[] = []
  for (let start = 0; start < items.length; start += AT_ONCE) {
    const results = await Promise.allSettled(items.slice(start, start + AT_ONCE).map(settle))
    for (const result of results) {
      if (result.status === 'rejected') errors.push(result.reason)
      else if (result.value?.hasChanged) changed.push(result.value)
    }
    if (results.every((it) => 'reason' in it && it.reason instanceof StripeUnavailableException))
      break
  }
  if (errors.length > 0) throw errors[0]
  return changed
}
