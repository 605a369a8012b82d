import vine from '@vinejs/vine'
import { line, optionalTypedTime, paragraphs, typedTime, wholeNumber } from '#validators/fields'

const reason = () => paragraphs(500)

/** Why staff did something, as `@admin.confirm` asks for it. */
export const reasonValidator = vine.create({ reason: reason() })

export const periodValidator = vine.create({
  name: line(100),
  nameEn: line(100).optional(),
  startsAt: typedTime('start'),
  endsAt: typedTime('end'),
  reason: reason().optional(),
})

export const displayValidator = vine.create({
  resultsVisibility: vine.enum(['full', 'ranks', 'hidden']),
  resultsHiddenFrom: optionalTypedTime('start'),
  rotatesOrder: vine.boolean().optional(),
})

export const pauseValidator = vine.create({
  pause: vine.enum(['sales', 'all']),
  pauseNotice: paragraphs(500),
  pauseNoticeEn: paragraphs(500).optional(),
  reason: reason(),
})

export const activationValidator = vine.create({
  when: vine.enum(['now', 'later']),
  at: optionalTypedTime('start'),
  carry: vine.enum(['none', 'all', 'top']),
  top: wholeNumber(1, 10_000).optional().requiredWhen('carry', '=', 'top'),
})
