import vine from '@vinejs/vine'
import type { Carry } from '#services/periods/rotation'
import { reason } from '#validators/admin/common'
import { line, optionalTypedTime, paragraphs, typedTime, wholeNumber } from '#validators/fields'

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

/** The flags of `period:rotate`. */
export const rotationValidator = vine.create({
  name: line(100),
  starts: typedTime('start'),
  ends: typedTime('end'),
  carry: vine
    .string()
    .parse((value) =>
      String(value ?? 'none')
        .normalize('NFKC')
        .trim()
        .toLowerCase()
    )
    .regex(/^(all|none|(top[ _-]?)?[1-9]\d{0,3})$/)
    .transform((text): Carry =>
      text === 'all' || text === 'none' ? text : Number(/\d+/.exec(text))
    ),
})
