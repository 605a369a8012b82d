import vine from '@vinejs/vine'
import { parseTypedTime, readTypedTime, type Edge } from '#support/time/typed_time'

/** PostgreSQL cannot store NUL or half a surrogate pair, and other control codes are never meant. */
const printable = vine.createRule((value, _, field) => {
  if (typeof value === 'string' && /[^\P{Cc}\n\t]|\p{Cs}/u.test(value)) {
    field.report('The {{ field }} field holds a control character', 'printable', field)
  }
})

/**
 * Text pasted from a Mac or a web page may hold split accents and no-break spaces. Only those are
 * mended, since NFC on all of it would also replace the variant kanji of people's names.
 */
function asTyped(text: string): string {
  return text
    .replace(/.(?:\p{Diacritic}(?<=\p{Mn})|[\u1160-\u11ff])+/gu, (split) => split.normalize('NFC'))
    .replaceAll('\u00a0', ' ')
}

function cleanText(maxLength: number, clean: (text: string) => string) {
  return vine
    .string()
    .parse((value) =>
      typeof value === 'string' ? clean(asTyped(value)).trim() || undefined : value
    )
    .maxLength(maxLength)
    .use(printable())
}

/** One line of text. Pasted line breaks become spaces. */
export function line(maxLength = 200) {
  return cleanText(maxLength, (text) => text.replace(/[\r\n\t\v\u2028\u2029]+/g, ' '))
}

/** Text that keeps its line breaks, as `\n`. Word and PowerPoint write a soft one as `\v`. */
export function paragraphs(maxLength = 10_000) {
  return cleanText(maxLength, (text) => text.replace(/\r\n?|[\v\u2028\u2029]/g, '\n'))
}

/** A whole number as people type it: `１，０００`, `¥1,000` and `1000円` are all 1000. */
export function wholeNumber(min: number, max: number) {
  return vine
    .number({ strict: true })
    .parse((value) => {
      if (typeof value !== 'string') return value
      const text = value.normalize('NFKC').trim()
      const digits = /^[¥\\]? ?(-?(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})) ?[円票]?$/.exec(text)?.[1]
      return digits ? Number(digits.replaceAll(',', '')) : text || undefined
    })
    .withoutDecimals()
    .range([min, max])
}

/** The id of a row, from a form or a query string. */
export function rowId() {
  return wholeNumber(1, 999_999_999)
}

/** An http or https address. */
export function webLink() {
  return line(2000).url({ protocols: ['http', 'https'], require_protocol: true })
}

/** For commands, which validate without the language files. */
const TIME_PROBLEMS = {
  typedTime: 'This must be a date with the year first, such as 2026-04-30 18:00.',
  noSuchDay: 'There is no such day in the calendar.',
  noSuchTime: 'There is no such time of day.',
  noSuchZone: 'There is no such time zone offset.',
  wrongWeekday: 'The date does not fall on that day of the week.',
}

const readableTime = vine.createRule((value, edge: Edge, field) => {
  const { problem } = readTypedTime(String(value), edge)
  if (problem) field.report(TIME_PROBLEMS[problem], problem, field)
})

/** A typed date or time, as a Luxon `DateTime`. See `readTypedTime`. */
export function typedTime(edge: Edge) {
  return line(64)
    .use(readableTime(edge))
    .transform((text) => parseTypedTime(text, edge)!)
}

export function optionalTypedTime(edge: Edge) {
  return line(64)
    .use(readableTime(edge))
    .optional()
    .transform((text) => (text ? parseTypedTime(text, edge) : null))
}
