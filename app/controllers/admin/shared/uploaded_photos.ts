import type { HttpContext } from '@adonisjs/core/http'
import Refusal from '#exceptions/refusal'
import type { Naming } from '#services/photos/own_photos'
import { photoFileAt, type PhotoFile } from '#support/images/photo_files'

/** The files of a field, and a way to show a refusal of one of them beside it, by the file's name. */
export function uploadedPhotos(
  { request, i18n }: HttpContext,
  field: string
): { files: PhotoFile[]; naming: Naming } {
  const files = request.files(field).map((it) => photoFileAt(it.tmpPath!, it.clientName))
  if (files.length === 0) throw new Refusal('roster.photos.choose').at(field)

  const naming: Naming = (name, work) =>
    work().catch((error) => {
      if (!(error instanceof Refusal)) throw error
      throw new Refusal('roster.photos.refused', { name, cause: error.messageIn(i18n) }).at(field)
    })
  return { files, naming }
}
