import Installation from '#models/installation'
import Announcement from '#models/site/announcement'
import { stylesheetPath, USUAL_PALETTE } from '#models/site/palette'
import SiteSettings from '#models/site/site_settings'
import { siteImages, type SiteImages } from '#queries/site/site_images'
import { cachedQuery } from '#support/cached_query'

/** What the header and footer of every page show, and the top of the home page. */
export default class SiteFrame {
  settings = SiteSettings.defaults()
  palette = USUAL_PALETTE
  /** Sets the palette's custom properties, unless they are the usual ones. */
  stylesheet: string | null = null
  logo: SiteImages['logo'] = null
  hero: SiteImages['hero'] = null
  sponsors: SiteImages['sponsors'] = []
  isRehearsal = false
  /** The latest few, without their bodies. */
  announcements: Announcement[] = []

  static current(): Promise<SiteFrame> {
    return cachedQuery('site_frame', async () => {
      const frame = Object.assign(new SiteFrame(), await siteImages())
      const installation = await Installation.current()
      frame.isRehearsal = installation.isRehearsal
      frame.settings = await SiteSettings.current()
      frame.palette = frame.settings.palette
      frame.stylesheet = stylesheetPath(frame.palette)
      frame.announcements = await Announcement.query()
        .select('id', 'title', 'titleEn', 'publishedAt')
        .withScopes((scopes) => scopes.published())
        .limit(3)
      return frame
    })
  }
}
