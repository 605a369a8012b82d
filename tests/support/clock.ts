import { DateTime, Settings } from 'luxon'

export const TEST_TIME = '2026-04-10T12:00:00'

/** An instant, in Japan time unless the text has an offset. */
export function at(time) {
  return DateTime.fromISO(time, { zone: 'Asia/Tokyo' })
}

/** Stops the clock of the app and of the sandbox at a `DateTime` or an ISO text. */
export function travelTo(time) {
  const milliseconds = +(typeof time === 'string' ? at(time) : time)
  Settings.now = () => milliseconds
}

export function travel(duration) {
  travelTo(DateTime.now().plus(duration))
}
