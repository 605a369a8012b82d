import { DateTime, type DateObjectUnits } from 'luxon'
import { contestTimeZone } from '#config/app'

/** Whether a typed time opens or closes a span, which decides what a missing part means. */
export type Edge = 'start' | 'end'

const NUMERIC_DAYS = [
  /^(?<year>\d{4})([-/.])(?<month>\d\d?)\2(?<day>\d\d?)$/,
  /^(?<year>\d{4})年 ?(?<month>\d\d?)月 ?(?<day>\d\d?)日$/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)$/,
]

const WORDED_DAYS = ['MMMM', 'MMM']
  .flatMap((month) => [`d ${month} y`, `${month} d, y`, `${month} d y`])
  .map((format) => DateTime.buildFormatParser(format, { locale: 'en' }))

const TIME_AT_END =
  /[T ]*(?<!\d)(\d{1,2})(?:時(?:(\d{1,2})分(?:(\d{1,2})秒)?)?|:(\d\d)(?::(\d\d)(?:\.\d+)?)?) ?([ap]m)? ?(Z|UTC|JST|[+-]\d\d(?::?\d\d)?)?$/i

const ZONE_NAMES: Record<string, string> = { Z: 'UTC', UTC: 'UTC', JST: 'UTC+9' }

/**
 * Reads a time as people type it: `2026-04-30`, `2026/4/30 18:00`, `２０２６年４月３０日(木) 18時`,
 * `30 April 2026`, or ISO 8601. Without an offset it is contest time. A bare date is 00:00:00 as a
 * start and 23:59:59 as an end, and an end of 23:59 is 23:59:59.
 *
 * Gives null for anything else, `01/02/2026` included, since that could be either of two days.
 */
export function parseTypedTime(typed: string, edge: Edge): DateTime | null {
  if (typed.length > 64) return null
  const text = typed
    .normalize('NFKC')
    .replace(/[ー−‐]/g, '-')
    .replace(/\(\p{L}{1,3}\)/u, ' ')
    .replace(/\s+/g, ' ')
    .trim()

  const time = TIME_AT_END.exec(text)
  const day = parseDay(text.slice(0, time?.index).trim())
  if (!day || day.year < 1900 || day.year > 2999) return null

  const clock = time ? clockOf(time, edge) : edge === 'end' && { hour: 23, minute: 59, second: 59 }
  const exact = DateTime.fromObject({ ...day, ...clock }, { zone: zoneOf(time?.[7]) })
  return exact.isValid ? exact.setZone(contestTimeZone) : null
}

/** Luxon's formats are a last resort, being too slow for the times of a large catalogue. */
function parseDay(text: string): { year: number; month: number; day: number } | undefined {
  const found =
    NUMERIC_DAYS.map((pattern) => pattern.exec(text)?.groups).find(Boolean) ??
    WORDED_DAYS.map((parser) =>
      DateTime.fromFormatParser(text, parser, { zone: 'utc', locale: 'en' })
    ).find(({ isValid }) => isValid)
  return found && { year: Number(found.year), month: Number(found.month), day: Number(found.day) }
}

function clockOf(time: RegExpExecArray, edge: Edge): DateObjectUnits {
  const hour = hourOf(Number(time[1]), time[6])
  const minute = Number(time[2] ?? time[4] ?? 0)
  const isLastMinute = edge === 'end' && hour === 23 && minute === 59
  return { hour, minute, second: Number(time[3] ?? time[5] ?? (isLastMinute ? 59 : 0)) }
}

function zoneOf(offset: string | undefined): string {
  if (!offset) return contestTimeZone
  return ZONE_NAMES[offset.toUpperCase()] ?? `UTC${offset.replace(/(\d\d)(\d\d)/, '$1:$2')}`
}

function hourOf(hour: number, meridiem: string | undefined): number {
  if (!meridiem || hour > 12) return hour
  return (hour % 12) + (meridiem.toLowerCase() === 'pm' ? 12 : 0)
}
