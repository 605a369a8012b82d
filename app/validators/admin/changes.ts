import vine from '@vinejs/vine'
import { line, optionalTypedTime } from '#validators/fields'

export const changeFilterValidator = vine.create({
  q: line().optional(),
  type: line().optional(),
  id: line().optional(),
  from: optionalTypedTime('start'),
  to: optionalTypedTime('end'),
})
