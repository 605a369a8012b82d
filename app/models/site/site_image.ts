import { hash } from 'node:crypto'
import db from '@adonisjs/lucid/services/db'
import { SiteImageSchema } from '#database/schema'
import Refusal from '#exceptions/refusal'
import Change, { type Act, type Actor } from '#models/change'
import { addLast, moveInOrder, type Direction } from '#models/display_order'
import { lockUntilCommit } from '#support/database/locks'
import { withTransaction } from '#support/database/transaction'
import Picture, { type EncodedImage } from '#support/images/picture'

export type SiteImageKind = 'logo' | 'hero' | 'phone_hero' | 'sponsor'

/** A sponsor's, the highest first. */
export const TIERS = ['main', 'official', 'supporting'] as const

/** Where a crop may be centred, in percent across and down. resources/css/site/key_visual.css has each. */
export const FOCUS_STEPS = [10, 30, 50, 70, 90]

const WIDTHS = {
  logo: [240, 480, 720],
  hero: [800, 1400, 2200],
  phone_hero: [480, 800, 1200],
  sponsor: [160, 320, 480],
}

/** The logo, a key visual, or a sponsor with its logo. The pixels are in `site_image_files`. */
export default class SiteImage extends SiteImageSchema {
  declare kind: SiteImageKind

  /** Takes a moment, so it comes before any transaction. */
  static async cutSizes(kind: SiteImageKind, bytes: Buffer): Promise<EncodedImage[]> {
    const picture = await Picture.read(bytes, { keepTransparency: !kind.endsWith('hero') }).catch(
      (error) => Promise.reject(error instanceof Refusal ? error.at(kind) : error)
    )
    const widths = new Set(WIDTHS[kind].map((width) => Math.min(width, picture.width)))
    return Promise.all([...widths].map((width) => picture.webp(width)))
  }

  /** Sets the one logo or a key visual. */
  static async replace(
    kind: Exclude<SiteImageKind, 'sponsor'>,
    bytes: Buffer,
    by: Actor
  ): Promise<void> {
    const sizes = await this.cutSizes(kind, bytes)
    await db.transaction(async (trx) => {
      await lockUntilCommit(trx, 'siteContent')
      const image = await this.firstOrNew({ kind }, {}, { client: trx })
      await image.useTransaction(trx).store(sizes, by)
    })
  }

  static async addSponsor(details: Partial<SiteImage>, logo: Buffer, by: Actor): Promise<void> {
    const sponsor = Object.assign(new SiteImage(), details, { kind: 'sponsor' })
    await sponsor.store(await this.cutSizes('sponsor', logo), by)
  }

  revise(details: Partial<SiteImage>, sizes: EncodedImage[] | undefined, by: Actor): Promise<void> {
    return Object.assign(this, details).store(sizes, by)
  }

  move(direction: Direction, act: Act): Promise<void> {
    const { kind, tier } = this
    return moveInOrder(this, direction, { ...act, action: `${kind}.move`, among: { kind, tier } })
  }

  remove(act: Act): Promise<void> {
    return Change.deleting(this, { ...act, action: `${this.kind}.delete` })
  }

  /** Saves and logs it, with new pixels if there are any. */
  store(sizes: EncodedImage[] | undefined, by: Actor): Promise<void> {
    return withTransaction(this, async (trx) => {
      if (sizes) this.digest = hash('sha256', sizes.at(-1)!.content).slice(0, 16)
      if (this.$isNew) await addLast(this, { by, action: `${this.kind}.create` })
      else await Change.saving(this, { by, action: `${this.kind}.update` })
      if (!sizes) return

      const rows = sizes.map(({ width, height, content }) => ({
        image_id: this.id,
        width,
        height,
        content,
      }))
      await trx.from('site_image_files').where('image_id', this.id).delete()
      await trx.table('site_image_files').multiInsert(rows)
    })
  }
}
