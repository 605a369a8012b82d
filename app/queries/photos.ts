import db from '@adonisjs/lucid/services/db'
import type { Crop, PhotoSize } from '#support/images/prepared_photo'

/** The attributes of an `<img>`. */
export type PhotoSource = { src: string; srcset: string; width: number; height: number }

export type Photo = Record<Crop, PhotoSource> & {
  id: number
  altText: string | null
  altTextEn: string | null
  /** What every address of this photo begins with. */
  folder: string
}

type Size = Pick<PhotoSize, 'crop' | 'width' | 'height'>

type Row = Pick<Photo, 'id' | 'altText' | 'altTextEn'> & {
  candidateId: number
  version: string
  sizes: Size[]
}

type Options = {
  mainOnly?: boolean
  /** Addresses for the back office, which also shows the photos that the public cannot see. */
  forStaff?: boolean
}

/** Each candidate's photos in order, by her id. One who has none, or is taken down, is absent. */
export async function photosOf(
  candidateIds: number[],
  { mainOnly = false, forStaff = false }: Options = {}
): Promise<Map<number, Photo[]>> {
  const { rows } = await db.rawQuery<{ rows: Row[] }>(
    `select image.id, candidate_id as "candidateId", version,
       alt_text as "altText", alt_text_en as "altTextEn",
       (select json_agg(json_build_object('crop', crop, 'width', width, 'height', height) order by width)
        from candidate_image_sizes where image_id = image.id) as sizes
     from candidate_images image join candidates on candidates.id = candidate_id
     where candidate_id = any(:candidateIds) and (position = 0 or not :mainOnly)
       and (taken_down_at is null or :forStaff) and exists (select from candidate_image_sizes where image_id = image.id)
     order by position`,
    { candidateIds, mainOnly, forStaff }
  )
  const root = forStaff ? '/admin/photos' : '/photos'
  const byCandidate = [...Map.groupBy(rows, (row) => row.candidateId)]
  return new Map(byCandidate.map(([id, own]) => [id, own.map((row) => toPhoto(row, root))]))
}

/** Each candidate's main photo, by her id. */
export async function mainPhotosOf(
  candidateIds: number[],
  options: Pick<Options, 'forStaff'> = {}
): Promise<Map<number, Photo>> {
  const photos = await photosOf(candidateIds, { ...options, mainOnly: true })
  return new Map([...photos].map(([id, [main]]) => [id, main]))
}

/** A small square WebP of a photo that waits in an upload. */
export async function uploadedThumbnail(uploadedPhotoId: number): Promise<Buffer | undefined> {
  const size = await db
    .from('candidate_images')
    .join('candidate_image_sizes as size', 'image_id', 'id')
    .where({ uploaded_photo_id: uploadedPhotoId, crop: 'square' })
    .where('width', '<=', 240)
    .orderBy('width', 'desc')
    .select('size.content')
    .first()
  return size?.content
}

function toPhoto({ id, altText, altTextEn, version, sizes }: Row, root: string): Photo {
  const folder = `${root}/${id}/${version}`
  const source = (crop: Crop): PhotoSource => {
    const own = sizes.filter((size) => size.crop === crop)
    const pathOf = ({ width }: Size) => `${folder}/${crop}-${width}.webp`
    const srcset = own.map((size) => `${pathOf(size)} ${size.width}w`).join(', ')
    const usual = own[1] ?? own[0]
    return { src: pathOf(usual), srcset, width: usual.width, height: usual.height }
  }
  const crops = { portrait: source('portrait'), square: source('square'), full: source('full') }
  return { id, altText, altTextEn, folder, ...crops }
}
