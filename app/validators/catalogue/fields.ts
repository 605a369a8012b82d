import { LRUCache } from 'lru-cache'
import { DateTime } from 'luxon'
import vine from '@vinejs/vine'
import type { FieldContext, SchemaTypes } from '@vinejs/vine/types'
import { contestTimeZone } from '#config/app'
import type { Noun } from '#services/catalogue/directory'
import { KEY_PATTERN, PERFORMER_KINDS } from '#services/catalogue/documents'
import { wholeSecond, type Instant } from '#support/time/instants'
import { parseTypedTime, type Edge } from '#support/time/typed_time'
import { line } from '#validators/fields'

const MACHINE_TIME = /^(19|2\d)\d\d-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-](0\d|1[0-4]):[0-5]\d)?$/

const typedTimes = new LRUCache<string, Instant, Edge>({
  max: 10_000,
  memoMethod: (typed, _, { context }) =>
    parseTypedTime(typed.slice(context.length), context)?.toMillis() ?? Number.NaN,
})

/** NaN if it is no time. A large file holds too many to try every spelling on each. */
export function readInstant(text: unknown, edge: Edge): Instant {
  if (typeof text !== 'string') return Number.NaN
  if (!MACHINE_TIME.test(text)) return typedTimes.memo(edge + text.slice(0, 65), { context: edge })
  return wholeSecond(DateTime.fromISO(text, { zone: contestTimeZone, setZone: true }).toMillis())
}

/** Reports one of the catalogue's own problems, in the language of the validator's `meta.i18n`. */
function report(field: FieldContext, problem: string, details?: object): void {
  field.report(field.meta.i18n.t(`catalogue.problems.${problem}`, details), problem, field)
}

/** A rule that runs on a value that has passed the rules before it. */
function rule<T = string>(check: (value: T, field: FieldContext) => void) {
  return vine.createRule((value, _, field) => {
    if (field.isValid) check(value as T, field)
  })()
}

/** Text in which width and letter case are only accidents of typing. */
function code(tidy: (text: string) => string) {
  return vine.string().parse((value) => {
    if (typeof value === 'number') return tidy(String(value))
    return typeof value === 'string' ? tidy(value.normalize('NFKC').trim()) || undefined : value
  })
}

export function key() {
  return code((text) => text).use(
    rule((value, field) => KEY_PATTERN.test(value) || report(field, 'key'))
  )
}

/** The key of a project, group, person or venue that is stored, or is in the same file. */
export function reference(nounOf: Noun | ((field: FieldContext) => Noun)) {
  return key().use(
    rule((value, field) => {
      const noun = typeof nounOf === 'string' ? nounOf : nounOf(field)
      if (field.meta.known.get(noun)?.has(value) === false)
        report(field, 'unknown', { noun, value })
    })
  )
}

/** `group:finalists`, as one menu gives it, becomes a kind and a key. */
export function performer() {
  return line(120).use(
    rule((picked, field) => {
      const [kind, value = ''] = picked.split(/ ?: ?/)
      const noun = PERFORMER_KINDS.find((it) => it === kind)
      if (!noun)
        return report(field, 'choice', {
          choices: PERFORMER_KINDS.map((it) => `${it}:KEY`).join(', '),
        })
      if (!field.meta.known.get(noun).has(value)) return report(field, 'unknown', { noun, value })
      field.mutate({ kind, key: value }, field)
    })
  )
}

export function choiceForm(text: string): string {
  return text
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/[ -]/g, '_')
    .replace('canceled', 'cancelled')
}

/** `Fan meeting` is `fan_meeting`. */
export function choice(choices: readonly string[]) {
  return code(choiceForm).use(
    rule((value, field) => {
      if (choices.includes(value)) return
      report(field, 'choice', { choices: choices.join(', ') })
    })
  )
}

/** Becomes an `Instant`. `check` names the problem, if it does not fit the fields beside it. */
export function instant(
  edge: Edge,
  check?: (time: Instant, siblings: Record<string, unknown>) => string | false
) {
  return line(64).use(
    rule((text, field) => {
      const time = readInstant(text, edge)
      const problem = Number.isNaN(time) ? 'time' : check?.(time, field.parent)
      if (problem) report(field, problem)
      else field.mutate(time, field)
    })
  )
}

export function colour() {
  return code((text) => text.toUpperCase().replace(/^(?=[\dA-F]{6}$)/, '#')).use(
    rule((value, field) => /^#[\dA-F]{6}$/.test(value) || report(field, 'colour'))
  )
}

export function imageAddress() {
  return line(2000).use(
    rule((value, field) => {
      const isPath = /^\/(?![/\\])/.test(value)
      if (!isPath && !(/^https?:\/\//i.test(value) && URL.canParse(value))) report(field, 'image')
    })
  )
}

export function currency() {
  return code((text) => text.toUpperCase().replace(/^[¥円]$/, 'JPY')).use(
    rule((value, field) => /^[A-Z]{3}$/.test(value) || report(field, 'currency'))
  )
}

/** `9900`, `"¥9,900"` or `49.5`. Three decimals are refused, since `9.900` may mean thousands. */
export function price() {
  return code((text) => text.replace(/^[¥\\] ?| ?円$/g, '')).use(
    rule((value, field) => {
      if (!/^(\d{1,9}|\d{1,3}(,\d{3}){1,2})(\.\d\d?)?$/.test(value)) return report(field, 'price')
      field.mutate(Number(value.replaceAll(',', '')), field)
    })
  )
}

export function yesOrNo() {
  return vine.boolean().parse((value) => {
    if (typeof value !== 'string') return value ?? false
    const text = choiceForm(value)
    return { '': false, 'no': false, 'yes': true }[text] ?? text
  })
}

/** An object whose fields may be spelled `start_at` or `StartAt` too. Others get a warning. */
export function record(shape: Record<string, SchemaTypes>) {
  const plain = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '')
  const names = new Map(Object.keys(shape).map((name) => [plain(name), name]))
  const isKnown = (name: string) => Object.hasOwn(shape, name)

  return vine
    .object(shape)
    .parse((value) => {
      if (!vine.helpers.isObject(value) || Object.keys(value).every(isKnown)) return value
      const respelled = Object.entries(value).map(([name, inner]) => {
        const meant = names.get(plain(name))
        return [meant && !(meant in value) ? meant : name, inner]
      })
      return Object.fromEntries(respelled)
    })
    .use(
      rule<object>((value, field) => {
        for (const name of Object.keys(value)) {
          if (!isKnown(name)) field.meta.noteUnknownField?.(field.getFieldPath(), name)
        }
      })
    )
}

export function isBlank(value: unknown): boolean {
  const isEmpty = (inner: unknown) => inner === null || inner === undefined || inner === ''
  return vine.helpers.isObject(value) ? Object.values(value).every(isEmpty) : isEmpty(value)
}

/** A list in which blank rows are passed over, but still count in the path of an error. */
export function rows(row: ReturnType<typeof record>, maxLength: number) {
  return vine
    .array(row.optional())
    .parse((value) =>
      Array.isArray(value) ? value.map((item) => (isBlank(item) ? undefined : item)) : value
    )
    .maxLength(maxLength)
}
