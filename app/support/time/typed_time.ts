import { DateTime } from 'luxon'
import { contestTimeZone } from '#config/app'

/** Whether a typed time opens or closes a span, which decides what a missing part means. */
export type Edge = 'start' | 'end'

/** Why a text is no time. Each is also the key of its message in `validator.messages`. */
export type TimeProblem = 'typedTime' | 'noSuchDay' | 'noSuchTime' | 'noSuchZone' | 'wrongWeekday'

/** `hasClock` is false for a date alone. */
export type TimeReading =
  | { time: DateTime; hasClock: boolean; problem?: undefined }
  | { time?: undefined; hasClock?: undefined; problem: TimeProblem }

type Day = { year: number; month: number; day: number }
type Clock = { hour: number; minute: number; second: number }

const NUMERIC_DAYS = [
  /^(?<year>\d{4})([-/.])(?<month>\d\d?)\2(?<day>\d\d?)$/,
  /^(?<era>令和|R)? ?(?<year>\d{1,4}) ?年 ?(?<month>\d\d?) ?月 ?(?<day>\d\d?) ?日$/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)$/,
]

const WORDED_DAYS = [
  /^(?<day>\d\d?)(?:st|nd|rd|th)? (?<month>[a-z]{3,9})\.?,? (?<year>\d{4})$/i,
  /^(?<month>[a-z]{3,9})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})$/i,
]

const MONTHS =
  'january february march april may june july august september october november december'.split(' ')

const YEAR_BEFORE_REIWA = 2018

const TIME_AT_END = new RegExp(
  String.raw`[T ,]*(?<before>午前|午後|朝|夕方|夜|[ap]m)? ?(?<!\d)(?<hour>\d\d?)` +
    String.raw`(?:時 ?(?:(?<half>半)|(?<minute>\d\d?)分(?:(?<second>\d\d?)秒)?)?` +
    String.raw`|:(?<mm>\d\d)(?::(?<ss>\d\d)(?:\.\d+)?)?|(?= ?[ap]\.?m))` +
    String.raw` ?(?<after>[ap]\.?m\.?)? ?(?<zone>Z|UTC|JST|[+-]\d\d(?::?\d\d)?)?$`,
  'i'
)

/** `(月)`, `(月・祝)`, `(祝)`, `(Mon)` or `月曜日`. */
const WEEKDAY_NOTE = /\([\p{L}・/、,. ]{1,12}\)|[月火水木金土日]曜日?/u
const WEEKDAYS = [
  /月|mon/i,
  /火|tue/i,
  /水|wed/i,
  /木|thu/i,
  /金|fri/i,
  /土|sat/i,
  /(?<![曜祝休祭])日|sun/i,
]

/** Programmes count the small hours on from the evening before, until six in the morning. */
const LAST_HOUR = 30

const ZONE_NAMES: Record<string, string> = { Z: 'UTC', UTC: 'UTC', JST: 'UTC+9' }

/**
 * Reads a time as people type it: `2026-04-30`, `2026/4/30 25:00`, `２０２６年５月４日(月・祝) 午後6時半`,
 * `30 April 2026`, or ISO 8601. Without an offset it is contest time. A bare date is 00:00:00 as a
 * start and 23:59:59 as an end, and an end of 23:59 is 23:59:59.
 *
 * `01/02/2026` is refused, since it could be either of two days. So is a date with the wrong weekday.
 */
export function readTypedTime(typed: string, edge: Edge): TimeReading {
  if (typed.length > 64) return { problem: 'typedTime' }
  const plain = typed
    .normalize('NFKC')
    .replace(/[ー−‐]/g, '-')
    .replace('正午', '12時')
  const note = WEEKDAY_NOTE.exec(plain)?.[0] ?? ''
  const text = plain
    .replace(note, ' ')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/ ?(?:[~〜]|から|まで)$/, '')

  const match = TIME_AT_END.exec(text)
  const day = parseDay(text.slice(0, match?.index).trim())
  if (!day || day.year < 1900 || day.year > 2999) return { problem: 'typedTime' }
  const date = DateTime.fromObject(day, { zone: 'utc' })
  if (!date.isValid) return { problem: 'noSuchDay' }
  if (contradicts(note, date)) return { problem: 'wrongWeekday' }

  const clock = match ? clockOf(match.groups!, edge) : edgeOfDay(edge)
  if (clock.hour + clock.minute / 60 > LAST_HOUR || clock.minute > 59 || clock.second > 59) {
    return { problem: 'noSuchTime' }
  }
  const zone = zoneOf(match?.groups!.zone)
  if (!zone) return { problem: 'noSuchZone' }
  const time = date.plus(clock).setZone(zone, { keepLocalTime: true }).setZone(contestTimeZone)
  return { time, hasClock: Boolean(match) }
}

/** For callers that need no cause. */
export function parseTypedTime(typed: string, edge: Edge): DateTime | null {
  return readTypedTime(typed, edge).time ?? null
}

/** The start of a month typed as `2026-04`, `2026/4` or `２０２６年４月`. */
export function parseTypedMonth(typed: string): DateTime | null {
  const found = /^(\d{4})[-/.年] ?(\d\d?)月?$/.exec(typed.normalize('NFKC').trim())
  return found && parseTypedTime(`${found[1]}-${found[2]}-1`, 'start')
}

function parseDay(text: string): Day | undefined {
  const found = [...NUMERIC_DAYS, ...WORDED_DAYS].map((it) => it.exec(text)?.groups).find(Boolean)
  if (!found) return undefined
  const isWorded = /^\D/.test(found.month)
  const month = isWorded
    ? MONTHS.findIndex((name) => name.startsWith(found.month.toLowerCase())) + 1
    : Number(found.month)
  if (isWorded && !month) return undefined
  const year = Number(found.year) + (found.era ? YEAR_BEFORE_REIWA : 0)
  return { year, month, day: Number(found.day) }
}

function contradicts(note: string, date: DateTime): boolean {
  return WEEKDAYS.some((name) => name.test(note)) && !WEEKDAYS[date.weekday - 1].test(note)
}

function clockOf(parts: Record<string, string | undefined>, edge: Edge): Clock {
  const hour = hourOf(Number(parts.hour), parts.before ?? parts.after)
  const minute = parts.half ? 30 : Number(parts.minute ?? parts.mm ?? 0)
  const isLastMinute = edge === 'end' && hour === 23 && minute === 59
  return { hour, minute, second: Number(parts.second ?? parts.ss ?? (isLastMinute ? 59 : 0)) }
}

function edgeOfDay(edge: Edge): Clock {
  return edge === 'end' ? { hour: 23, minute: 59, second: 59 } : { hour: 0, minute: 0, second: 0 }
}

function hourOf(hour: number, partOfDay: string | undefined): number {
  if (!partOfDay || hour > 12) return hour
  // 夜12時 and 夜1時 are in the night that follows the date.
  if (partOfDay === '夜' && hour % 12 < 5) return (hour % 12) + 24
  return (hour % 12) + (/^(a|午前|朝)/i.test(partOfDay) ? 0 : 12)
}

function zoneOf(offset: string | undefined): string | undefined {
  if (!offset) return contestTimeZone
  const [, hours, minutes = '00'] = /^([+-](?:0\d|1[0-4]))(?::?([0-5]\d))?$/.exec(offset) ?? []
  return hours ? `UTC${hours}:${minutes}` : ZONE_NAMES[offset.toUpperCase()]
}
