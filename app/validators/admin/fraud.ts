import vine from '@vinejs/vine'
import { reason } from '#validators/admin/common'
import { line } from '#validators/fields'

export const verdictValidator = vine.create({ previewed: line(), reason: reason() })
