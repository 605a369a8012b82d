import { scope } from '@adonisjs/lucid/orm'
import { AnnouncementSchema } from '#database/schema'
import Change, { type Act } from '#models/change'
import { now } from '#support/time/clock'

/** News from the organiser (お知らせ). The public sees it from `publishedAt`. */
export default class Announcement extends AnnouncementSchema {
  /** Newest first. */
  static published = scope((query) => {
    query.where('publishedAt', '<=', now().toJSDate()).orderByRaw('published_at desc, id desc')
  })

  get state(): 'draft' | 'scheduled' | 'published' {
    if (!this.publishedAt) return 'draft'
    return this.publishedAt > now() ? 'scheduled' : 'published'
  }

  add(act: Act): Promise<void> {
    return Change.saving(this, { ...act, action: 'announcement.create' })
  }

  revise(values: Partial<Announcement>, act: Act): Promise<void> {
    return Change.saving(Object.assign(this, values), { ...act, action: 'announcement.update' })
  }

  remove(act: Act): Promise<void> {
    return Change.deleting(this, { ...act, action: 'announcement.delete' })
  }
}
