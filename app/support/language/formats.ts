import type { DateTime } from 'luxon'
import { contestTimeZone } from '#config/app'

export type Formats = {
  number(value: number): string
  yen(value: number): string
  /** 2026年4月30日(木) */
  date(time: DateTime): string
  /** 4/30 */
  shortDate(time: DateTime): string
  /** 23:59 */
  time(time: DateTime): string
  /** 2026年4月30日(木) 23:59 */
  dateTime(time: DateTime): string
  /** 2026年4月30日(木) 23:59 JST */
  zonedTime(time: DateTime): string
  /** 2026/04/30 23:59:59 */
  exactTime(time: DateTime): string
  /** JST */
  zone(time: DateTime): string
}

function createFormats(tag: string): Formats {
  const numbers = new Intl.NumberFormat(tag)
  const formatter = (options: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(tag, { timeZone: contestTimeZone, hourCycle: 'h23', ...options })
  const times = (options: Intl.DateTimeFormatOptions) => {
    const { format } = formatter(options)
    return (time: DateTime) => format(time.toMillis())
  }
  const date = { year: 'numeric', month: 'short', day: 'numeric', weekday: 'short' } as const
  const time = { hour: '2-digit', minute: '2-digit' } as const
  const zones = formatter({ timeZoneName: tag === 'ja-JP' ? 'short' : 'shortGeneric' })
  const zone = (at: DateTime) => zones.formatToParts(at.toMillis()).at(-1)!.value
  const dateTime = times({ ...date, ...time })

  return {
    number: (value) => numbers.format(value),
    yen: (value) => `${value < 0 ? '−' : ''}¥${numbers.format(Math.abs(value))}`,
    date: times(date),
    shortDate: times({ month: tag === 'ja-JP' ? 'numeric' : 'short', day: 'numeric' }),
    time: times(time),
    dateTime,
    zonedTime: (at) => `${dateTime(at)} ${zone(at)}`,
    exactTime: times({ dateStyle: 'medium', timeStyle: 'medium' }),
    zone,
  }
}

const japanese = createFormats('ja-JP')
const english = createFormats('en-GB')

/** How numbers, yen and times are written in a language. Times are always contest time. */
export function formatsFor(locale: string): Formats {
  return locale === 'en' ? english : japanese
}
