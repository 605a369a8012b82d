import vine from '@vinejs/vine'
import { line, typedTime } from '#validators/fields'
import type { Carry } from '#models/rotation'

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
