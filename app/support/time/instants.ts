import { LRUCache } from 'lru-cache'
import { DateTime } from 'luxon'
import { contestTimeZone } from '#config/app'
import { isoTime } from '#support/time/clock'

/** Epoch milliseconds. A page of cards holds hundreds of times, and shows only a few of them. */
export type Instant = number

/** Finding a zone's offset is the dearest step in writing a card. */
const times = new LRUCache<Instant, DateTime>({
  max: 5000,
  memoMethod: (instant) => DateTime.fromMillis(instant, { zone: contestTimeZone }),
})

export function timeOf(instant: Instant): DateTime {
  return times.memo(instant)
}

export function wholeSecond(instant: Instant): Instant {
  return Math.floor(instant / 1000) * 1000
}

/** `2026-09-12T18:00:00+09:00`, or an empty text for no time. */
export function isoInstant(instant: Instant | undefined): string {
  return instant === undefined ? '' : isoTime(timeOf(instant))
}
