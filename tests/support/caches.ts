import { setTimeout } from 'node:timers/promises'
import cache from '@adonisjs/cache/services/main'
import { lifetimes } from '#config/cache'
import { keptPages } from '#support/http/shared_pages'

export const DEFAULT_LIFETIMES = { ...lifetimes }

/** Empties the caches, and from then on keeps what they are given for this long. */
export async function cacheFor({ queryMs, pageMs } = DEFAULT_LIFETIMES) {
  Object.assign(lifetimes, { queryMs, pageMs })
  keptPages.clear()
  await cache.clearAll()
}

/** For a test that changes the database behind the app's back and then reads a page. */
export function cacheNothing() {
  return cacheFor({ queryMs: 0, pageMs: 0 })
}

/** So that nothing expires while a test looks at what was kept. */
export function cacheForLong() {
  return cacheFor({ queryMs: 60_000, pageMs: 60_000 })
}

/** As long as a change may take to reach a page. */
export function letCachesExpire() {
  return setTimeout(lifetimes.queryMs + lifetimes.pageMs)
}
