import db from '@adonisjs/lucid/services/db'
import Refusal from '#exceptions/refusal'
import type { Act } from '#models/change'
import { previewOf, requireAsShown, type Preview } from '#models/confirmation'
import PhotoUpload, { type UploadedPhoto } from '#models/photo_upload'
import { entrantsOf, type Entrant } from '#services/candidates/entrants'
import FileMatcher, { type FileMatch } from '#services/photos/file_matcher'
import { placePhotos } from '#services/photos/placing'
import type { Transaction } from '#support/database/transaction'

type Matched = UploadedPhoto & FileMatch

/** An upload's files beside the period's candidates, for staff to check and correct. */
export default class UploadReview {
  static async of(upload: PhotoUpload, trx?: Transaction): Promise<UploadReview> {
    const entrants = await entrantsOf(upload.periodId!, trx)
    return new UploadReview(
      entrants.sort((one, other) => one.number - other.number),
      await upload.photos(trx)
    )
  }

  /** `owners` has an entry number under `p<id>` for each photo that is to be kept. All or nothing. */
  static save(
    id: string,
    owners: Record<string, number | undefined>,
    act: Act
  ): Promise<{ added: number; repeated: number }> {
    return db.transaction(async (trx) => {
      const upload = await PhotoUpload.query({ client: trx })
        .where({ id })
        .forUpdate()
        .firstOrFail()
      if (upload.savedAt) throw new Refusal('photos.refusals.already_saved')
      const { preview, usable, entrants } = await this.of(upload, trx)
      requireAsShown(preview, act)

      const ids = new Map(entrants.map((entrant) => [entrant.number, entrant.id]))
      const placements = usable.flatMap((photo) => {
        const number = owners[`p${photo.id}`]
        if (number === undefined) return []
        if (!ids.has(number)) {
          throw new Refusal('photos.refusals.no_entry', { number }).at(`owners.p${photo.id}`)
        }
        return [{ uploadedPhotoId: photo.id, candidateId: ids.get(number)! }]
      })
      if (placements.length === 0) throw new Refusal('photos.refusals.none_chosen')

      const added = await placePhotos(placements, act.by, trx)
      await upload.finish(trx)
      return { added, repeated: placements.length - added }
    })
  }

  readonly usable: Matched[]

  private constructor(
    readonly entrants: Entrant[],
    readonly files: UploadedPhoto[]
  ) {
    const matcher = new FileMatcher(entrants)
    this.usable = files
      .filter(({ isWaiting, problem }) => !isWaiting && !problem)
      .map((photo) => ({ ...photo, ...matcher.match(photo.name) }))
  }

  get waiting(): number {
    return this.files.filter(({ isWaiting }) => isWaiting).length
  }

  get unusable(): UploadedPhoto[] {
    return this.files.filter(({ problem }) => problem)
  }

  get unmatched(): Matched[] {
    return this.usable.filter(({ number }) => number === undefined)
  }

  /** Every candidate, with the photos that seem to be hers. */
  get groups(): { entrant: Entrant; photos: Matched[] }[] {
    const byNumber = Map.groupBy(this.usable, ({ number }) => number)
    return this.entrants.map((entrant) => ({ entrant, photos: byNumber.get(entrant.number) ?? [] }))
  }

  /** It changes when a file is added, or a number comes to mean someone else. */
  get preview(): Preview {
    return previewOf({
      files: this.files.map(({ id, isWaiting }) => [id, isWaiting]),
      entrants: this.entrants.map(({ id, number }) => [id, number]),
    })
  }
}
