import { DateTime, Settings } from 'luxon'
import { contestTimeZone } from '#config/app'
import RememberingZone from '#support/time/remembering_zone'

Settings.defaultZone = new RememberingZone(contestTimeZone)
Settings.defaultLocale = 'en-US'

/**
 * The app's one clock, in contest time. Lucid's timestamps read the same Luxon clock, which tests
 * replace through `Settings.now`.
 */
export function now(): DateTime {
  return DateTime.now()
}

/** The calendar day of an instant in the contest's zone, as `2026-04-30`. */
export function contestDay(time: DateTime): string {
  return time.setZone(contestTimeZone).toISODate()!
}

export function nextMidnight(time: DateTime): DateTime {
  return time.setZone(contestTimeZone).plus({ days: 1 }).startOf('day')
}

/** To the second, with the contest zone's offset: `2026-04-30T23:59:59+09:00`. */
export function isoTime(time: DateTime): string {
  return time.setZone(contestTimeZone).toISO({ precision: 'second' })!
}
