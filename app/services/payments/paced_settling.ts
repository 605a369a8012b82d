import { StripeUnavailableException } from '#exceptions/payments'
import type { Settled } from '#services/payments/settlement'

/** Leaves most of the pool to voters. */
const AT_ONCE = 4

/** Told of each change as it commits, so that a run which fails later has still reported it. */
export type OnChange = (settled: Settled) => void

/**
 * Settles many, at the pace of the request budget. One that fails does not hold up the rest, but a batch
 * in which Stripe answers none ends the run. The first error is thrown at the end.
 */
export async function settleInBatches<T>(
  items: T[],
  settle: (item: T) => Promise<Settled | null>,
  onChange?: OnChange
): Promise<void> {
  const errors: unknown[] = []
  for (let start = 0; start < items.length; start += AT_ONCE) {
    const results = await Promise.allSettled(items.slice(start, start + AT_ONCE).map(settle))
    for (const result of results) {
      if (result.status === 'rejected') errors.push(result.reason)
      else if (result.value?.hasChanged) onChange?.(result.value)
    }
    if (results.every((it) => 'reason' in it && it.reason instanceof StripeUnavailableException))
      break
  }
  if (errors.length > 0) throw errors[0]
}
