import { isLive } from '#config/app'
import payments from '#config/payments'
import type SiteSettings from '#models/site_settings'
import { siteFrame } from '#queries/site_frame'

export type SalesObstacle = 'no_stripe' | 'no_seller'

/** What staff must put right before anything can be sold. */
export async function salesObstacle(): Promise<SalesObstacle | null> {
  const { settings } = await siteFrame()
  return obstacleTo(settings, isLive)
}

export function obstacleTo(settings: SiteSettings, inLiveMode: boolean): SalesObstacle | null {
  if (!payments.isConnected) return 'no_stripe'
  return inLiveMode && !settings.hasSellerDetails ? 'no_seller' : null
}
