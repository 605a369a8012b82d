import vine from '@vinejs/vine'
import { wholeNumber } from '#validators/fields'

export const oembedValidator = vine.create({
  url: vine.string().maxLength(2000),
  format: vine.string().optional(),
  maxwidth: wholeNumber(0, 100_000).optional(),
  maxheight: wholeNumber(0, 100_000).optional(),
})

/** Typed with or without its #, in any width. X and Instagram end a tag at any other character. */
export const hashtagValidator = vine.create({
  hashtag: vine
    .string()
    .parse((value) =>
      typeof value === 'string' ? value.normalize('NFKC').trim().replace(/^#/, '') || null : value
    )
    .maxLength(50)
    .regex(/^(?=.*\p{L})[\p{L}\p{M}\p{N}_]+$/u)
    .nullable()
    .optional(),
})
