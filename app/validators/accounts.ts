import vine from '@vinejs/vine'
import { line, wholeNumber } from '#validators/fields'

export const pageValidator = vine.create({ page: wholeNumber(1, 99_999).optional() })

export const nicknameValidator = vine.create({ nickname: line(400).optional().transform(visible) })

export const deletionValidator = vine.create({ understood: vine.accepted() })

export const voterSearchValidator = vine.create({
  q: line().optional(),
  status: vine
    .enum(['active', 'named', 'banned', 'deleted'])
    .parse((value) => value || undefined)
    .optional(),
})

/** What draws nothing by itself. The last two are the empty Braille cell and the empty notehead. */
const BLANK = /[\s\p{Default_Ignorable_Code_Point}\p{M}\p{C}\u2800\u{1D159}]/gu

/** Direction marks would reorder the row around a nickname, and a blank one is none. */
function visible(nickname: string): string | undefined {
  const text = nickname
    .normalize('NFC')
    .replace(/\p{Bidi_Control}/gu, '')
    .trim()
  return text.replace(BLANK, '') ? text : undefined
}
