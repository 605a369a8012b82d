import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import Refusal from '#exceptions/refusal'
import { MOST_PHOTOS } from '#models/candidate_image'
import type PhotoUpload from '#models/photo_upload'
import type Findings from '#services/candidates/findings'
import type { Step } from '#services/candidates/plan'
import { digestsOf } from '#services/photos/placing'
import { photoFileAt } from '#support/images/photo_files'
import Picture from '#support/images/picture'
import { digestOf } from '#support/images/prepared_photo'

const IMAGE_FILE = /^[^.].*\.(jpe?g|jfif|png|webp|hei[cf]|avif|gif|tiff?|bmp)$/i
const NUMBERED = /^(?:no\.? ?)?(\d+)(?:[-_ ]+\(?(\d+)\)?)?\.\w+$/i

type PhotoFile = { name: string; number: number; place: number }

/** A photo that she does not have yet, and the position at which it goes in. */
export type NewPhoto = { name: string; number: number; position: number; uploadedPhotoId?: number }

export type FolderOptions = {
  path: string
  /** Where the photos wait to be saved. Without it, they are only checked. */
  upload?: PhotoUpload
  onProgress?: (done: number, total: number, name: string) => void
}

/** Photos named `<entry number>.jpg` or `<entry number>_<place>.jpg`. It adds and never removes. */
export default class PhotoFolder {
  constructor(
    private options: FolderOptions,
    private findings: Findings
  ) {}

  async newPhotosFor(steps: Step[]): Promise<NewPhoto[]> {
    const { path, upload, onProgress } = this.options
    const stored = await digestsOf(steps.flatMap(({ current }) => current?.id ?? []))
    const files = await this.#filesFor(new Set(steps.map(({ number }) => number)))
    const byNumber = Map.groupBy(files, ({ number }) => number)
    const photos: NewPhoto[] = []
    let done = 0

    for (const { number, current } of steps.filter((step) => byNumber.has(step.number))) {
      const own = byNumber.get(number)!
      const digests = (current && stored.get(current.id)) ?? []
      let position = Math.min(Math.max(own[0].place - 1, 0), digests.length)

      for (const { name } of own) {
        onProgress?.(++done, files.length, name)
        await this.#noting(name, async () => {
          const bytes = await photoFileAt(join(path, name), name).read()
          const digest = digestOf(bytes)
          if (!digests.includes(digest)) {
            if (digests.length >= MOST_PHOTOS) {
              throw new Refusal('photos.refusals.too_many', { limit: MOST_PHOTOS })
            }
            const isKept = upload && !this.findings.hasProblems
            const uploadedPhotoId = isKept
              ? await upload.add(name, bytes)
              : void (await Picture.read(bytes))
            photos.push({ name, number, position, uploadedPhotoId })
            digests.splice(position, 0, digest)
          }
          position = digests.indexOf(digest) + 1
        })
      }
    }
    return photos
  }

  async #filesFor(numbers: Set<number>): Promise<PhotoFile[]> {
    const { path } = this.options
    const names = await readdir(path).catch(() => {
      throw new Refusal('sheets.refusals.no_folder', { path })
    })
    const images = names.filter((name) => IMAGE_FILE.test(name)).sort()
    if (images.length === 0) this.findings.warn('no_photos', { path })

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

  async #noting(name: string, work: () => Promise<void>): Promise<void> {
    try {
      await work()
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      this.findings.problemSaying(name, error.messageIn(this.findings.i18n))
    }
  }
}
