import { LRUCache } from 'lru-cache'
import db from '@adonisjs/lucid/services/db'
import { TIERS, type SiteImageKind } from '#models/site/site_image'
import { PreparedBody } from '#support/prepared_body'

type ShownImage = {
  id: number
  name: string | null
  nameEn: string | null
  link: string | null
  tier: string
  fit: string
  focusX: number
  focusY: number
  src: string
  srcset: string
  width: number
  height: number
}

export type SiteImages = {
  logo: ShownImage | null
  hero: ShownImage | null
  phoneHero: ShownImage | null
  /** The highest tier first. */
  sponsors: ShownImage[]
}

type Row = Omit<ShownImage, 'src' | 'srcset'> & {
  kind: SiteImageKind
  digest: string
  widths: number[]
}

/** The minute is how long a removed image may still be fetched by its address. */
const files = new LRUCache<string, PreparedBody>({
  max: 100,
  ttl: 60_000,
  fetchMethod: async (key) => {
    const [digest, width] = key.split('/')
    const file = await db
      .from('site_image_files')
      .join('site_images', 'id', 'image_id')
      .where({ digest, width })
      .select('content')
      .first()
    return file ? new PreparedBody(file.content, 'image/webp') : undefined
  },
  ignoreFetchAbort: true,
})

export function siteImageFile(digest: string, width: number): Promise<PreparedBody | undefined> {
  return files.fetch(`${digest}/${width}`)
}

export async function siteImages(): Promise<SiteImages> {
  const { rows } = await db.rawQuery<{ rows: Row[] }>(
    `select id, kind, digest, name, name_en as "nameEn", link, tier, fit,
       focus_x as "focusX", focus_y as "focusY",
       max(width) as width, max(height) as height, array_agg(width order by width) as widths
     from site_images join site_image_files on image_id = id
     group by id order by array_position(?::text[], tier), display_order, id`,
    [[...TIERS]]
  )
  const ofKind = (wanted: SiteImageKind) => rows.filter(({ kind }) => kind === wanted).map(shown)
  return {
    logo: ofKind('logo')[0] ?? null,
    hero: ofKind('hero')[0] ?? null,
    phoneHero: ofKind('phone_hero')[0] ?? null,
    sponsors: ofKind('sponsor'),
  }
}

function shown({ digest, widths, ...image }: Row): ShownImage {
  const path = (width: number) => `/brand/${digest}/${width}/image.webp`
  const srcset = widths.map((width) => `${path(width)} ${width}w`).join(', ')
  return { ...image, src: path(image.width), srcset }
}
