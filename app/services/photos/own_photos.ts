import db from '@adonisjs/lucid/services/db'
import Refusal from '#exceptions/refusal'
import { MOST_PHOTOS } from '#models/candidate_image'
import type { Actor } from '#models/change'
import PhotoUpload from '#models/photo_upload'
import { digestsOf, placePhotos, type Placement } from '#services/photos/placing'
import type { PhotoFile } from '#support/images/photo_files'
import { digestOf } from '#support/images/prepared_photo'

/** Runs the work for one file, and may say which file a refusal is about. */
export type Naming = <T>(name: string, work: () => Promise<T>) => Promise<T>

/** Adds all of these after her others, or none. Gives how many she did not have already. */
export async function addOwnPhotos(
  candidateId: number,
  files: PhotoFile[],
  { by, naming }: { by: Actor; naming: Naming }
): Promise<number> {
  const tooMany = () => new Refusal('photos.refusals.too_many', { limit: MOST_PHOTOS })
  if (files.length > MOST_PHOTOS) throw tooMany()
  const stored = await digestsOf([candidateId])
  const digests = new Set(stored.get(candidateId))

  return PhotoUpload.during(async (upload) => {
    const placements: Placement[] = []
    for (const { name, read } of files) {
      const bytes = await naming(name, read)
      const digest = digestOf(bytes)
      if (digests.has(digest)) continue
      if (digests.add(digest).size > MOST_PHOTOS) throw tooMany()
      placements.push({
        candidateId,
        uploadedPhotoId: await naming(name, () => upload.add(name, bytes)),
      })
    }
    return db.transaction((trx) => placePhotos(placements, by, trx))
  })
}
