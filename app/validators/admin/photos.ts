import vine from '@vinejs/vine'
import type { Infer } from '@vinejs/vine/types'
import type { FocalPoint } from '#support/images/picture'
import { line, rowId, wholeNumber } from '#validators/fields'

export const photoPositionValidator = vine.create({ position: wholeNumber(0, 29) })

/** An image button sends `x` and `y`: where it was tapped, in pixels of the size it is shown at. */
export const photoDetailsValidator = vine.create({
  altText: line(300).optional(),
  altTextEn: line(300).optional(),
  focalX: wholeNumber(0, 100),
  focalY: wholeNumber(0, 100),
  x: vine.number().optional(),
  y: vine.number().optional(),
  shownWidth: wholeNumber(1, 9999),
  shownHeight: wholeNumber(1, 9999),
})

/** Where she tapped, or else what she typed. A key press on the button arrives as a tap at 0, 0. */
export function focalPointIn(form: Infer<typeof photoDetailsValidator>): FocalPoint {
  const { x = 0, y = 0 } = form
  if (x === 0 && y === 0) return { x: form.focalX, y: form.focalY }

  const percent = (share: number) => Math.min(Math.max(Math.round(share * 100), 0), 100)
  return { x: percent(x / form.shownWidth), y: percent(y / form.shownHeight) }
}

export const photoUploadValidator = vine.create({
  periodId: rowId(),
  uploadId: vine.string().uuid().optional(),
  /** Where a dropped file was, ending in a slash. */
  folder: line(1000).optional(),
})

/** `owners[p12]=7` gives uploaded photo 12 to entry 7. A bare 12 would be read as a list's index. */
export const photoOwnersValidator = vine.create({
  owners: vine.record(wholeNumber(0, 999_999).optional()).optional(),
})
