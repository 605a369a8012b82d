import vine from '@vinejs/vine'
import { paragraphs, rowId } from '#validators/fields'

/** Why staff did something. */
export const reason = () => paragraphs(500)

/** The form of `@admin.confirm`. */
export const reasonValidator = vine.create({ reason: reason() })

export const moveValidator = vine.create({ direction: vine.enum(['up', 'down']) })

export const periodChoiceValidator = vine.create({ period: rowId().optional() })
