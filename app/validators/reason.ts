import vine from '@vinejs/vine'
import { paragraphs } from '#validators/fields'

/** Why staff did something, as `@admin.confirm` asks for it. */
export function reason() {
  return paragraphs(500)
}

export const reasonValidator = vine.create({ reason: reason() })
