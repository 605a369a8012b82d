import Refusal from '#exceptions/refusal'
import type Entry from '#models/entry'
import CreditPackage from '#models/payments/credit_package'
import type { Order } from '#models/payments/purchase'
import { refusalToSell } from '#models/payments/purchase_rules'
import type User from '#models/user'
import { salesObstacle } from '#queries/payments/sales_obstacle'
import type { Locale } from '#support/language/locale'
import { now } from '#support/time/clock'

type Choice = { buyer: User; entry: Entry; packageId: number; locale: Locale }

/** Her choice, with the package as it stands this instant, or why she cannot have it. */
export async function orderFor({
  entry,
  buyer,
  packageId,
  locale,
}: Choice): Promise<Order | Refusal> {
  const refusal = refusalToSell(entry, buyer, now())
  if (refusal) return refusal

  const creditPackage = await CreditPackage.findBy({ id: packageId, isActive: true })
  if (!creditPackage || (await salesObstacle())) return new Refusal('payments.refusals.not_on_sale')
  return { buyer, entry, creditPackage, locale }
}
