import cache from '@adonisjs/cache/services/main'
import { lifetimes } from '#config/cache'
import { withUsualTimeout } from '#framework/database/timeouts'

/** An answer asked for this late in its life is renewed behind the asker, so that nobody waits. */
const RENEWED_AT = 0.8

/** Requests in step ask the cache once between them, since each asking emits an event. */
const asking = new Map<string, Promise<unknown>>()

/**
 * A read for pages, remembered for a fraction of a second. Many requests share the answer: read it,
 * never change it, and never judge a write by it.
 */
export async function cachedQuery<T>(key: string, read: () => Promise<T>): Promise<T> {
  if (!lifetimes.queryMs) return read()
  if (!asking.has(key))
    asking.set(
      key,
      ask(key, read).finally(() => asking.delete(key))
    )
  return asking.get(key) as Promise<T>
}

async function ask<T>(key: string, read: () => Promise<T>): Promise<T> {
  // A failure is an answer too, or each of those who waited for it would try again in turn.
  const [outcome] = await cache.getOrSet({
    key,
    ttl: lifetimes.queryMs * RENEWED_AT,
    grace: lifetimes.queryMs,
    factory: () => Promise.allSettled([withUsualTimeout(async () => read())]),
  })
  if (outcome.status === 'fulfilled') return outcome.value
  setImmediate(() => cache.delete({ key }))
  throw outcome.reason
}
