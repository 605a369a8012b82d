import { LRUCache } from 'lru-cache'
import { DateTime } from 'luxon'
import type { FieldContext } from '@vinejs/vine/types'
import { contestTimeZone } from '#config/app'
import { LONGEST_WAIT, LONGEST_WAIT_HOURS } from '#services/catalogue/documents'
import { timeOf, wholeSecond, type Instant } from '#support/time/instants'
import { readTypedTime, type Edge, type TimeProblem } from '#support/time/typed_time'
import { report, rule } from '#validators/catalogue/fields'
import { line } from '#validators/fields'

const MACHINE_TIME = /^(19|2\d)\d\d-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-](0\d|1[0-4]):[0-5]\d)?$/

/** With a `problem`, `at` is NaN, which is neither before nor after any time. */
type Reading = { at: Instant; hasClock?: boolean; problem?: TimeProblem }

type Siblings = Record<string, unknown>

/** Names the problem of a time that does not fit the fields beside it. */
type Check = (time: Reading, siblings: Siblings) => string | false

const typedTimes = new LRUCache<string, Reading, Edge>({
  max: 10_000,
  memoMethod(typed, _, { context }) {
    const { time, ...rest } = readTypedTime(typed.slice(context.length), context)
    return { at: time?.toMillis() ?? Number.NaN, ...rest }
  },
})

/** Becomes an `Instant`. */
export function instant(
  edge: Edge,
  check?: Check,
  read = (text: string, _: Siblings) => readTime(text, edge)
) {
  return line(64).use(
    rule((text, field) => {
      const time = read(text, field.parent)
      if (time.problem) return reportUnreadable(field, time.problem)
      const problem = check?.(time, field.parent)
      if (problem) report(field, problem, { hours: LONGEST_WAIT_HOURS })
      else field.mutate(time.at, field)
    })
  )
}

export const sessionTimes = {
  openAt: besideStart('start', ({ at, hasClock }, { startAt }) => {
    const start = readTime(startAt, 'start')
    if (!hasClock) return 'no_clock'
    if (!start.hasClock) return false
    return at > start.at ? 'doors' : start.at - at > LONGEST_WAIT && 'early_doors'
  }).optional(),

  // Dates alone at both ends are whole days. Otherwise midnight would pass for its time.
  startAt: instant(
    'start',
    ({ hasClock }, { endAt }) =>
      !hasClock && readTime(endAt, 'end').hasClock !== false && 'no_start_clock'
  ),

  endAt: besideStart(
    'end',
    ({ at }, { startAt }) => at <= readTime(startAt, 'start').at && 'end'
  ).optional(),
}

export const timelineTimes = {
  startsAt: instant('start'),
  endsAt: instant(
    'end',
    ({ at }, { startsAt }) => at < readTime(startsAt, 'start').at && 'end'
  ).optional(),
}

/** A session's doors or end, which may be a time of day alone: it then goes with the start. */
function besideStart(edge: Edge, check: Check) {
  return instant(edge, check, (text, { startAt }) => {
    const time = readTime(text, edge)
    if (time.problem !== 'typedTime') return time

    const start = readTime(startAt, 'start')
    const day = timeOf(start.problem ? 0 : start.at)
    const readings = [0, -1, 1].map((days) =>
      readTime(`${day.plus({ days }).toISODate()} ${text}`, edge)
    )
    const isNear = ({ at }: Reading) => {
      const gap = edge === 'end' ? at - start.at : start.at - at
      return gap >= 0 && gap <= LONGEST_WAIT
    }
    return readings.find(isNear) ?? readings[0]
  })
}

/** A large file holds too many times to try every spelling on each. */
function readTime(text: unknown, edge: Edge): Reading {
  if (typeof text !== 'string') return { at: Number.NaN, problem: 'typedTime' }
  if (MACHINE_TIME.test(text)) {
    const time = DateTime.fromISO(text, { zone: contestTimeZone, setZone: true })
    if (time.isValid) return { at: wholeSecond(time.toMillis()), hasClock: true }
  }
  return typedTimes.memo(edge + text.slice(0, 65), { context: edge })
}

function reportUnreadable(field: FieldContext, problem: TimeProblem): void {
  field.report(field.meta.i18n.t(`validator.messages.${problem}`), problem, field)
}
