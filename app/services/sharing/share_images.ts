import { LRUCache } from 'lru-cache'
import db from '@adonisjs/lucid/services/db'
import UnavailableException from '#exceptions/unavailable_exception'
import type Artwork from '#services/sharing/artwork'
import { inTurn } from '#support/images/prepared_photo'
import { PreparedBody } from '#support/prepared_body'

const MEGABYTE = 1024 * 1024

/** Past this many images waiting to be drawn, the next is asked to come back. */
const MOST_WAITING = 12

let waiting = 0

/** Those who ask for one image at the same moment share one reading or drawing of it. */
const files = new LRUCache<string, PreparedBody, Artwork>({
  maxSize: 16 * MEGABYTE,
  maxEntrySize: MEGABYTE,
  sizeCalculation: (file) => file.length,
  ignoreFetchAbort: true,
  fetchMethod: async (_key, _stale, { context: artwork }) =>
    new PreparedBody((await stored(artwork)) ?? (await drawnAndStored(artwork)), 'image/jpeg'),
})

/** The artwork as a JPEG. It is drawn when it is first asked for, and kept for every server. */
export function shareImageOf(artwork: Artwork): Promise<PreparedBody> {
  return files.forceFetch(`${artwork.slot}/${artwork.digest}`, { context: artwork })
}

async function stored({ slot, digest }: Artwork): Promise<Buffer | undefined> {
  const row = await db.from('share_images').where({ slot, digest }).select('content').first()
  return row?.content
}

async function drawnAndStored({ slot, digest, design, candidateId }: Artwork): Promise<Buffer> {
  if (waiting >= MOST_WAITING) throw new UnavailableException('Too many images wait to be drawn')
  waiting++
  const content = await inTurn(async () => {
    // Most processes never draw, and are spared the font.
    const { draw } = await import('#services/sharing/drawing')
    return draw(design)
  }).finally(() => waiting--)

  await db
    .table('share_images')
    .insert({ slot, digest, content, candidate_id: candidateId })
    .onConflict('slot')
    .merge()
  return content
}
