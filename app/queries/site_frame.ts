import { BriefCache } from '#app/caching/brief_cache'
import Installation from '#models/installation'
import SiteSettings from '#models/site_settings'

export type SiteFrame = { settings: SiteSettings; isRehearsal: boolean }

const cache = new BriefCache<SiteFrame>({ max: 1 })

/** What the header and footer of every page show. */
export function siteFrame(): Promise<SiteFrame> {
  return cache.get('frame', async () => {
    const installation = await Installation.current()
    return { settings: await SiteSettings.current(), isRehearsal: installation.isRehearsal }
  })
}

export function defaultSiteFrame(): SiteFrame {
  return { settings: SiteSettings.defaults(), isRehearsal: false }
}
