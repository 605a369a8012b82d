import NotFoundException from '#exceptions/not_found_exception'
import Refusal from '#exceptions/refusal'
import CandidateImage, { MOST_PHOTOS } from '#models/candidate_image'
import type { Actor } from '#models/change'
import type { Transaction } from '#support/database/transaction'
import { now } from '#support/time/clock'

/** Without a `position`, it goes after her others. */
export type Placement = { uploadedPhotoId: number; candidateId: number; position?: number }

type Image = { id: number; candidateId: number; uploadedPhotoId: number; sourceDigest: string }

/** The digest of each candidate's photos, in order. */
export async function digestsOf(candidateIds: number[]): Promise<Map<number, string[]>> {
  const images = await CandidateImage.query()
    .whereRaw('candidate_id = any(?)', [candidateIds])
    .orderBy('position')
  const hers = [...Map.groupBy(images, ({ candidateId }) => candidateId)]
  return new Map(hers.map(([id, own]) => [id, own.map(({ sourceDigest }) => sourceDigest)]))
}

/**
 * Gives uploaded photos to candidates, in a few statements however many there are, and says how
 * many it gave. One that she already has is passed over.
 */
export async function placePhotos(
  placements: Placement[],
  by: Actor,
  trx: Transaction
): Promise<number> {
  if (placements.length === 0) return 0
  const candidateIds = [...new Set(placements.map((it) => it.candidateId))]
  const names = await lockedNames(candidateIds, trx)
  const images: Image[] = await trx
    .from('candidate_images')
    .whereRaw('candidate_id = any(?) or uploaded_photo_id = any(?)', [
      candidateIds,
      placements.map((it) => it.uploadedPhotoId),
    ])
    .select('id', 'candidate_id as candidateId', 'source_digest as sourceDigest')
    .select('uploaded_photo_id as uploadedPhotoId')
    .orderBy('position')

  const uploaded = new Map(images.map((image) => [image.uploadedPhotoId, image]))
  const orders = new Map(candidateIds.map((id): [number, Image[]] => [id, []]))
  for (const image of images) orders.get(image.candidateId)?.push(image)

  const added: number[] = []
  for (const { uploadedPhotoId, candidateId, position } of placements) {
    const [image, hers] = [uploaded.get(uploadedPhotoId), orders.get(candidateId)!]
    if (!image || !names.has(candidateId)) throw new NotFoundException()
    if (hers.some(({ sourceDigest }) => sourceDigest === image.sourceDigest)) continue
    if (hers.length >= MOST_PHOTOS) {
      throw new Refusal('photos.refusals.too_many_for', {
        name: names.get(candidateId)!,
        limit: MOST_PHOTOS,
      })
    }
    hers.splice(position ?? hers.length, 0, image)
    added.push(image.id)
  }

  await saveOrders(orders, trx)
  await log(added, by, trx)
  return added.length
}

/** As `Candidate.lock` does for one. */
async function lockedNames(ids: number[], trx: Transaction): Promise<Map<number, string>> {
  const { rows } = await trx.rawQuery<{ rows: { id: number; name: string }[] }>(
    'select id, name from candidates where id = any(?) order by id for no key update',
    [ids]
  )
  return new Map(rows.map(({ id, name }) => [id, name]))
}

async function saveOrders(orders: Map<number, Image[]>, trx: Transaction): Promise<void> {
  const places = [...orders].flatMap(([owner, hers]) =>
    hers.map(({ id }, place) => ({ id, owner, place }))
  )
  await trx.rawQuery(
    `update candidate_images image set candidate_id = owner, position = place, uploaded_photo_id = null
     from jsonb_to_recordset(?) as placed (id integer, owner integer, place integer)
     where image.id = placed.id and (candidate_id, position) is distinct from (owner, place)`,
    [JSON.stringify(places)]
  )
}

async function log(imageIds: number[], by: Actor, trx: Transaction): Promise<void> {
  await trx.rawQuery(
    `insert into changes (actor_kind, actor_name, action, subject_type, subject_id, after, created_at)
     select ?, ?, 'photo.add', 'candidate_images', id,
       jsonb_build_object('candidateId', candidate_id, 'position', position, 'version', version), ?
     from candidate_images where id = any(?) order by candidate_id, position`,
    [by.kind, by.name, now().toISO()!, imageIds]
  )
}
