import { LRUCache } from 'lru-cache'
import db from '@adonisjs/lucid/services/db'
import { cachedQuery } from '#support/cached_query'
import { PreparedBody } from '#support/prepared_body'

/** `name` is `original`, or a size such as `portrait-720.webp`. */
export type PhotoAddress = { id: number; version: string; name: string }

const MEGABYTE = 1024 * 1024

/** What an address holds never changes, so it stays until others push it out. */
const files = new LRUCache<string, PreparedBody, PhotoAddress>({
  maxSize: 32 * MEGABYTE,
  maxEntrySize: 4 * MEGABYTE,
  sizeCalculation: (file) => file.bytes.length,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context }) => load(context),
})

export function photoFile(address: PhotoAddress): Promise<PreparedBody | undefined> {
  return files.fetch(`${address.id}/${address.version}/${address.name}`, { context: address })
}

/** She has an entry in the active period or a past one, and has not been taken down. */
export function isPublicPhoto({ id, version }: PhotoAddress): Promise<boolean> {
  return cachedQuery(`is_public_photo:${id}/${version}`, async () => {
    const { rows } = await db.rawQuery(
      `select from candidate_images image
       join candidates on candidates.id = image.candidate_id
       join entries on entries.candidate_id = image.candidate_id
       join voting_periods period on period.id = entries.period_id
       where image.id = ? and version = ? and taken_down_at is null and activated_at is not null
       limit 1`,
      [id, version]
    )
    return rows.length > 0
  })
}

async function load({ id, version, name }: PhotoAddress): Promise<PreparedBody | undefined> {
  const image = db.from('candidate_images as image').where({ id, version })
  if (name === 'original') {
    const original = await image.select('content', 'mime_type').first()
    return original ? new PreparedBody(original.content, original.mime_type) : undefined
  }

  const [crop, width] = name.split(/[-.]/)
  const size = await image
    .join('candidate_image_sizes as size', 'image_id', 'id')
    .where({ crop, width })
    .select('size.content')
    .first()
  const mimeType = crop === 'preview' ? 'image/jpeg' : 'image/webp'
  return size ? new PreparedBody(size.content, mimeType) : undefined
}
