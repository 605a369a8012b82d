import Installation from '#models/installation'
import Announcement from '#models/site/announcement'
import SiteSettings from '#models/site/site_settings'
import { siteImages, type SiteImages } from '#queries/site/site_images'
import { BriefCache } from '#support/caching/brief_cache'

export type SiteFrame = SiteImages & {
  settings: SiteSettings
  isRehearsal: boolean
  /** The latest few, without their bodies. */
  announcements: Announcement[]
}

const cache = new BriefCache<SiteFrame>({ max: 1 })

/** What the header and footer of every page show, and the top of the home page. */
export function siteFrame(): Promise<SiteFrame> {
  return cache.get('frame', async () => {
    const { isRehearsal } = await Installation.current()
    const announcements = await Announcement.query()
      .select('id', 'title', 'titleEn', 'publishedAt')
      .withScopes((scopes) => scopes.published())
      .limit(3)
    const settings = await SiteSettings.current()
    return { ...(await siteImages()), settings, isRehearsal, announcements }
  })
}

export function defaultSiteFrame(): SiteFrame {
  const images = { logo: null, hero: null, sponsors: [] }
  return { ...images, settings: SiteSettings.defaults(), isRehearsal: false, announcements: [] }
}
