import vine from '@vinejs/vine'
import type { FieldContext, SchemaTypes } from '@vinejs/vine/types'
import type { Noun } from '#services/catalogue/directory'
import { KEY_PATTERN, PERFORMER_KINDS } from '#services/catalogue/documents'
import { line } from '#validators/fields'

const CURRENCIES = new Set(Intl.supportedValuesOf('currency'))

/** Reports one of the catalogue's own problems, in the language of the validator's `meta.i18n`. */
export function report(field: FieldContext, problem: string, details?: object): void {
  field.report(field.meta.i18n.t(`catalogue.problems.${problem}`, details), problem, field)
}

/** A rule that runs on a value that has passed the rules before it. */
export function rule<T = string>(check: (value: T, field: FieldContext) => void) {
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
  return code(currencyForm).use(
    rule((value, field) => CURRENCIES.has(value) || report(field, 'currency'))
  )
}

function currencyForm(text: string): string {
  return text.toUpperCase().replace(/^(¥|(日本)?円|YEN)$/, 'JPY')
}

/** Whether the currency beside a price has nothing smaller than one, as yen and won have not. */
function isIndivisible(typed: unknown): boolean {
  const name =
    currencyForm(typeof typed === 'string' ? typed.normalize('NFKC').trim() : '') || 'JPY'
  if (!CURRENCIES.has(name)) return false
  const format = new Intl.NumberFormat('en', { style: 'currency', currency: name })
  return format.resolvedOptions().maximumFractionDigits === 0
}

/** `9900`, `"¥9,900"` or `49.5`. Three decimals are refused, since `9.900` may mean thousands. */
export function price() {
  return code((text) => text.replace(/^[¥\\] ?| ?円$/g, '')).use(
    rule((value, field) => {
      if (!/^(\d{1,9}|\d{1,3}(,\d{3}){1,2})(\.\d\d?)?$/.test(value)) return report(field, 'price')
      const amount = Number(value.replaceAll(',', ''))
      if (amount % 1 && isIndivisible(field.parent.currency)) return report(field, 'whole_price')
      field.mutate(amount, field)
    })
  )
}

export function yesOrNo() {
  return vine
    .boolean()
    .parse((value) => {
      if (typeof value !== 'string') return value
      const text = choiceForm(value)
      return { no: false, yes: true }[text] ?? (text || undefined)
    })
    .optional()
}

/** An object whose fields may be spelled `start_at` or `StartAt` too. Others are noted. */
export function record(shape: Record<string, SchemaTypes>) {
  const fieldNames = Object.keys(shape)
  const names = new Map(fieldNames.map((name) => [plainName(name), name]))
  const isKnown = (name: string) => Object.hasOwn(shape, name)

  return vine
    .object(shape)
    .parse((value) => {
      if (!vine.helpers.isObject(value) || Object.keys(value).every(isKnown)) return value
      const respelled = Object.entries(value).map(([name, inner]) => {
        const meant = names.get(plainName(name))
        return [meant && !(meant in value) ? meant : name, inner]
      })
      return Object.fromEntries(respelled)
    })
    .use(
      rule<object>((value, field) => {
        for (const name of Object.keys(value)) {
          if (!isKnown(name)) field.meta.noteUnknownField?.(field.getFieldPath(), name, fieldNames)
        }
      })
    )
}

function plainName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '')
}

/** Where the rows that are not blank stand in one of a record's lists, as it was written. */
export function filledPositions(written: Record<string, any>, list: string): number[] {
  const name =
    list in written ? list : Object.keys(written).find((it) => plainName(it) === plainName(list))!
  return (written[name] as unknown[]).flatMap((row, position) => (isBlank(row) ? [] : position))
}

export function isBlank(value: unknown): boolean {
  const isEmpty = (inner: unknown) =>
    typeof inner === 'string' ? !inner.trim() : inner === null || inner === undefined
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
