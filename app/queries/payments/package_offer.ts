import type Entry from '#models/entry'
import CreditPackage from '#models/payments/credit_package'
import { refusalToSell, salesObstacle } from '#models/payments/purchase_rules'
import StripeAccount from '#models/payments/stripe_account'
import SiteSettings from '#models/site/site_settings'
import { cachedQuery } from '#support/cached_query'
import { steady } from '#support/steady'
import { now } from '#support/time/clock'

export type PackageOffer = { packages: CreditPackage[]; isPaused: boolean }

/** What anyone may buy for this entry now, or null. `entry` comes with its period. */
export async function packageOffer(entry: Entry): Promise<PackageOffer | null> {
  const refusal = refusalToSell(entry, undefined, now())
  const isPaused = refusal?.code === 'E_SALES_PAUSED'
  if (refusal && !isPaused) return null

  const packages = await packagesOnSale()
  return packages.length > 0 ? steady('offer', { packages, isPaused }) : null
}

export function packagesOnSale(): Promise<CreditPackage[]> {
  return cachedQuery('packages', async () =>
    salesObstacle(await SiteSettings.current(), await StripeAccount.current())
      ? []
      : CreditPackage.query().withScopes((scopes) => scopes.onSale())
  )
}
