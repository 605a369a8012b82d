import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import sharp from 'sharp'
import { getActiveTestOrFail } from '@japa/runner'
import CandidateImage from '#models/candidate_image'
import { entrantsOf } from '#services/candidates/entrants'
import { runCommand } from '#tests/support/ace'
import { TESTER } from '#tests/support/contest'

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

/** A new folder with these files in it, which is removed when the test ends. */
export async function folderOf(files = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'tiara-test-'))
  getActiveTestOrFail().cleanup(() => rm(folder, { recursive: true }))
  for (const [name, content] of Object.entries(files)) {
    await writeFile(join(folder, name), await content)
  }
  return folder
}

export async function importSheet(content, ...flags) {
  return runCommand(
    'candidates:import',
    join(await folderOf({ sheet: content }), 'sheet'),
    ...flags
  )
}

/** Every profile of the period, without the ids that differ from one import to the next. */
export async function profilesIn(period) {
  const entrants = await entrantsOf(period.id)
  return entrants.map(({ id, ...profile }) => profile)
}
