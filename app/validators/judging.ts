import vine from '@vinejs/vine'
import { line, rowId } from '#validators/fields'

export const partValidator = vine.create({ part: line(40) })

export const markValidator = vine.create({
  part: line(40),
  candidateId: rowId(),
  score: line(40).optional(),
  clientId: line(64),
})

export const judgeNameValidator = vine.create({ name: line(100) })
