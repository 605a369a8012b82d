import vine from '@vinejs/vine'
import { line, paragraphs, rowId } from '#validators/fields'

export const periodChoiceValidator = vine.create({ period: rowId().optional() })

export const verdictValidator = vine.create({ previewed: line(), reason: paragraphs(500) })
