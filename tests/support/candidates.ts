import sharp from 'sharp'
import CandidateImage from '#models/candidate_image'
import { TESTER } from '#tests/support/builders'

const COLOURS = { red: [255, 0, 0], blue: [0, 0, 255], white: [255, 255, 255], black: [0, 0, 0] }

/** A sharp image of one colour, to be given a format. */
export function plainImage(background = 'red', width = 60, height = 80) {
  return sharp({ create: { width, height, channels: 3, background } })
}

export function jpeg(background = 'red', width = 60, height = 80) {
  return plainImage(background, width, height).jpeg().toBuffer()
}

/** The first box of a HEIC file. */
export const HEIC = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1')

export async function addPhoto(candidateId, bytes = jpeg(), options = {}) {
  return CandidateImage.add(candidateId, await bytes, { by: TESTER, ...options })
}

/** The name of the colour at a point, given in fractions of the image's width and height. */
export async function colourAt(bytes, x = 0.5, y = 0.5) {
  const { data, info } = await sharp(bytes).raw().toBuffer({ resolveWithObject: true })
  const at = (Math.floor(info.height * y) * info.width + Math.floor(info.width * x)) * info.channels
  const isNear = (rgb) => rgb.every((value, channel) => Math.abs(data[at + channel] - value) < 70)
  return (
    Object.keys(COLOURS).find((name) => isNear(COLOURS[name])) ?? [...data.subarray(at, at + 3)]
  )
}
