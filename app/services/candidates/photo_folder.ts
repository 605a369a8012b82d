import { readdir, readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import Refusal from '#exceptions/refusal'
import CandidateImage, { MOST_PHOTOS } from '#models/candidate_image'
import type { Actor } from '#models/change'
import type Findings from '#services/candidates/findings'
import type { Step } from '#services/candidates/plan'
import type { Transaction } from '#support/database/transaction'
import { LARGEST_FILE_BYTES, tooLarge } from '#support/images/picture'
import { digestOf, preparePhoto, type PreparedPhoto } from '#support/images/prepared_photo'

const IMAGE_FILE = /^[^.].*\.(jpe?g|jfif|png|webp|hei[cf]|avif|gif|tiff?|bmp)$/i
const NUMBERED = /^(?:no\.? ?)?(\d+)(?:[-_ ]+\(?(\d+)\)?)?\.\w+$/i

type PhotoFile = { name: string; number: number; place: number }

/** A photo that she does not have yet, and the position at which it goes in. */
export type NewPhoto = { name: string; number: number; position: number; photo: PreparedPhoto }

export type Progress = (done: number, total: number, name: string) => void

/** Photos named `<entry number>.jpg` or `<entry number>_<place>.jpg`. It adds and never removes. */
export default class PhotoFolder {
  constructor(
    private path: string,
    private findings: Findings
  ) {}

  async newPhotosFor(steps: Step[], onProgress?: Progress): Promise<NewPhoto[]> {
    const files = await this.#filesFor(new Set(steps.map(({ number }) => number)))
    const byNumber = Map.groupBy(files, ({ number }) => number)
    const photos: NewPhoto[] = []
    let done = 0

    for (const { number, current } of steps.filter((step) => byNumber.has(step.number))) {
      const own = byNumber.get(number)!
      const digests = current ? await digestsOf(current.id) : []
      let position = Math.min(Math.max(own[0].place - 1, 0), digests.length)

      for (const { name } of own) {
        onProgress?.(++done, files.length, name)
        await this.#noting(name, async () => {
          const bytes = await this.#read(name)
          const digest = digestOf(bytes)
          if (!digests.includes(digest)) {
            if (digests.length >= MOST_PHOTOS) {
              throw new Refusal('photos.refusals.too_many', { limit: MOST_PHOTOS })
            }
            photos.push({ name, number, position, photo: await preparePhoto(bytes) })
            digests.splice(position, 0, digest)
          }
          position = digests.indexOf(digest) + 1
        })
      }
    }
    return photos
  }

  async #filesFor(numbers: Set<number>): Promise<PhotoFile[]> {
    const names = await readdir(this.path).catch(() => {
      throw new Refusal('sheets.refusals.no_folder', { path: this.path })
    })
    const images = names.filter((name) => IMAGE_FILE.test(name)).sort()
    if (images.length === 0) this.findings.warn('no_photos', { path: this.path })

    const files: PhotoFile[] = []
    for (const name of images) {
      const [, number, place] = NUMBERED.exec(name.normalize('NFKC')) ?? []
      if (numbers.has(Number(number))) {
        files.push({ name, number: Number(number), place: Number(place ?? -1) })
      } else {
        this.findings.warn(number ? 'photo_without_row' : 'photo_name', { name })
      }
    }
    return files.sort((a, b) => a.place - b.place)
  }

  async #read(name: string): Promise<Buffer> {
    const unreadable = () => Promise.reject(new Refusal('sheets.refusals.no_file', { path: name }))
    const { size } = await stat(join(this.path, name)).catch(unreadable)
    if (size > LARGEST_FILE_BYTES) throw tooLarge()
    return readFile(join(this.path, name)).catch(unreadable)
  }

  async #noting(name: string, work: () => Promise<void>): Promise<void> {
    try {
      await work()
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      this.findings.problemSaying(name, error.messageIn(this.findings.i18n))
    }
  }
}

export async function savePhotos(
  photos: NewPhoto[],
  idsByNumber: Map<number, number>,
  by: Actor,
  client: Transaction
): Promise<void> {
  for (const { number, position, photo } of photos) {
    const candidateId = idsByNumber.get(number)!
    // Another import of the same folder may have finished since this one looked.
    const digests = await digestsOf(candidateId, client)
    if (digests.includes(photo.sourceDigest)) continue

    const image = await CandidateImage.add(candidateId, photo, { by, client })
    if (image.position !== position) await image.moveTo(position, { by })
  }
}

async function digestsOf(candidateId: number, client?: Transaction): Promise<string[]> {
  const images = await CandidateImage.query({ client }).where({ candidateId }).orderBy('position')
  return images.map(({ sourceDigest }) => sourceDigest)
}
