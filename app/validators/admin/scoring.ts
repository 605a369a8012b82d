import vine from '@vinejs/vine'
import { HIGHEST_MAX, MOST_PARTS, PART_KINDS } from '#models/scoring/scoring'
import { TITLE_RULES } from '#models/scoring/title'
import { reason } from '#validators/admin/common'
import { line, rowId, wholeNumber } from '#validators/fields'

const names = () => ({ name: line(100), nameEn: line(100).optional() })

/** Boxes named as `candidates[c12]`, as the ids of those that are ticked. */
const tickedIds = () =>
  vine.array(rowId()).parse((boxes) => Object.keys(Object(boxes)).map((name) => name.slice(1)))

export const scoringFormValidator = vine.create({
  parts: vine
    .array(
      vine.object({
        ...names(),
        key: line(40).optional(),
        kind: vine.enum(PART_KINDS),
        weight: wholeNumber(0, 100),
        max: wholeNumber(1, HIGHEST_MAX).optional(),
        dropHighAndLow: vine.boolean().optional(),
        tie: wholeNumber(1, MOST_PARTS).optional(),
      })
    )
    .maxLength(MOST_PARTS),
  reason: reason().optional(),
})

export const optionalReasonValidator = vine.create({ reason: reason().optional() })

export const divisionValidator = vine.create(names())

export const membersValidator = vine.create({
  candidates: tickedIds(),
  divisionId: rowId().optional(),
  reason: reason().optional(),
})

export const judgeValidator = vine.create({
  name: line(100),
  scope: vine.enum(['all', 'some']).optional(),
  parts: vine.record(line(40)).optional(),
})

export const recusalValidator = vine.create({
  candidates: tickedIds(),
  reason: reason().optional(),
})

export const titleValidator = vine.create({
  ...names(),
  rule: vine.enum(TITLE_RULES),
  place: wholeNumber(1, 10_000).optional(),
  part: line(40).optional(),
  divisionId: rowId().optional(),
  candidateId: rowId().optional(),
  chosenBy: line(100).optional(),
})

export const scorePlaceValidator = vine.create({
  part: line(40),
  candidateId: rowId(),
  judgeId: rowId().optional(),
})

export const correctionValidator = vine.create({ score: line(40), reason: reason().optional() })

export const sheetFormatValidator = vine.create({ format: vine.enum(['csv', 'xlsx']).optional() })
