import CustomField from '#models/custom_field'
import Installation from '#models/installation'
import Announcement from '#models/site/announcement'
import Page from '#models/site/page'
import { stylesheetPath, USUAL_PALETTE } from '#models/site/palette'
import SiteSettings from '#models/site/site_settings'
import { siteImages, type SiteImages } from '#queries/site/site_images'
import { cachedQuery } from '#support/cached_query'
import { steady } from '#support/steady'

/** What the header and footer of every page show, and what else the organiser has set for all of them. */
export default class SiteFrame {
  settings = SiteSettings.defaults()
  palette = USUAL_PALETTE
  /** Sets the palette's custom properties, unless they are the usual ones. */
  stylesheet: string | null = null
  logo: SiteImages['logo'] = null
  hero: SiteImages['hero'] = null
  phoneHero: SiteImages['phoneHero'] = null
  sponsors: SiteImages['sponsors'] = []
  isRehearsal = false
  /** The latest few, without their bodies. */
  announcements: Announcement[] = []
  /** The menu's, without their bodies. */
  pages: Page[] = []
  customFields: CustomField[] = []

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
      frame.pages = await Page.query()
        .select('id', 'slug', 'title', 'titleEn')
        .withScopes((scopes) => scopes.published())
      frame.customFields = await CustomField.inOrder()
      return steady('site_frame', frame)
    })
  }
}
