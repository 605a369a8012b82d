import vine from '@vinejs/vine'
import type { Infer } from '@vinejs/vine/types'
import { readRule, type Rule } from '#services/periods/line_up'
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
  placesShown: wholeNumber(1, 10_000).optional(),
  fanPlacesShown: wholeNumber(1, 10_000).optional(),
  rotatesOrder: vine.boolean().optional(),
})

export const pauseValidator = vine.create({
  pause: vine.enum(['sales', 'all']),
  pauseNotice: paragraphs(500),
  pauseNoticeEn: paragraphs(500).optional(),
  reason: reason(),
})

const activationFields = () => ({
  when: vine.enum(['now', 'later']),
  at: optionalTypedTime('start'),
  carry: vine.enum(['none', 'all', 'top', 'division']),
  top: wholeNumber(1, 10_000).optional().requiredWhen('carry', 'in', ['top', 'division']),
})

/** When to switch, and the rule that the ticks begin from. */
export const activationValidator = vine.create(activationFields())

/** Both records go by candidate id, after a letter so that a form does not read them as lists. */
export const lineUpValidator = vine.create({
  ...activationFields(),
  ticked: vine.record(vine.boolean()).optional(),
  numbers: vine.record(wholeNumber(0, 999_999)).optional(),
})

export function ruleOf({ carry, top }: Infer<typeof activationValidator>): Rule {
  if (carry === 'division') return `division:${top!}`
  return carry === 'top' ? top! : carry
}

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
    .regex(/^(all|none|(top[ _-]?|division:)?[1-9]\d{0,3})$/)
    .transform((text) => readRule(text.replace(/^top\D?/, ''))),
})
