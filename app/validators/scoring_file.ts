import vine from '@vinejs/vine'
import { PART_KINDS } from '#models/scoring/scoring'
import { line, wholeNumber } from '#validators/fields'

/** A misspelt `dropHighAndLow` or `tieBreak` that was passed over would change who wins. */
const onlyFields = vine.createRule((value, known: string[], field) => {
  const unknown = Object.keys(value as object).find((name) => !known.includes(name))
  if (unknown) field.report(`“${unknown}” is not one of ${known.join(', ')}.`, 'onlyFields', field)
})

const part = {
  key: line(40),
  name: line(100),
  nameEn: line(100).optional(),
  kind: vine.enum(PART_KINDS),
  weight: wholeNumber(0, 100),
  max: vine.number().optional(),
  dropHighAndLow: vine.boolean().optional(),
}

const scoring = {
  parts: vine.array(vine.object(part).use(onlyFields(Object.keys(part)))),
  tieBreak: vine.array(line(40)).optional(),
}

/** The file of `period:scoring`. Whether its parts make a scoring is for `checkedScoring` to say. */
export const scoringFileValidator = vine.create({
  scoring: vine.object(scoring).use(onlyFields(Object.keys(scoring))),
})
