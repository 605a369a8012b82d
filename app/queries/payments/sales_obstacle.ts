import payments from '#config/payments'
import { siteFrame } from '#queries/site/site_frame'

export type SalesObstacle = 'no_stripe' | 'no_seller'

/** What staff must put right before anything can be sold. */
export async function salesObstacle(): Promise<SalesObstacle | null> {
  if (!payments.isConnected) return 'no_stripe'
  const { settings } = await siteFrame()
  return payments.needsSellerDetails && !settings.hasSellerDetails ? 'no_seller' : null
}
