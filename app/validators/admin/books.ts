import vine from '@vinejs/vine'
import { parseTypedMonth } from '#support/time/typed_time'
import { line } from '#validators/fields'

const readableMonth = vine.createRule((value, _, field) => {
  if (typeof value !== 'string' || !parseTypedMonth(value)) {
    field.report('The {{ field }} field must be like 2026-04', 'typedMonth', field)
  }
})

export const monthValidator = vine.create({
  month: line(64)
    .use(readableMonth())
    .optional()
    .transform((text) => (text ? parseTypedMonth(text) : null)),
})
