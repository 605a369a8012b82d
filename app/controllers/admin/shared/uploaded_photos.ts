import { readFile } from 'node:fs/promises'
import type { HttpContext } from '@adonisjs/core/http'
import Refusal from '#exceptions/refusal'
import { MOST_PHOTOS } from '#models/candidate_image'
import { LARGEST_FILE_BYTES, tooLarge } from '#support/images/picture'
import { preparePhoto, type PreparedPhoto } from '#support/images/prepared_photo'

/** The files of a field, ready to store. One that cannot be used refuses them all, by its name. */
export async function uploadedPhotos(
  { request, i18n }: HttpContext,
  field: string
): Promise<PreparedPhoto[]> {
  const files = request.files(field)
  if (files.length === 0) throw new Refusal('roster.photos.choose').at(field)
  if (files.length > MOST_PHOTOS) {
    throw new Refusal('photos.refusals.too_many', { limit: MOST_PHOTOS }).at(field)
  }

  const photos: PreparedPhoto[] = []
  for (const { size, tmpPath, clientName: name } of files) {
    try {
      if (size > LARGEST_FILE_BYTES) throw tooLarge()
      photos.push(await preparePhoto(await readFile(tmpPath!)))
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      throw new Refusal('roster.photos.refused', { name, cause: error.messageIn(i18n) }).at(field)
    }
  }
  return photos
}
