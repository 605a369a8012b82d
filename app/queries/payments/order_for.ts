import type { Locale } from '#app/language/locale'
import { now } from '#app/time/clock'
import NotFoundException from '#exceptions/not_found_exception'
import Refusal from '#exceptions/refusal'
import Entry from '#models/entry'
import CreditPackage from '#models/payments/credit_package'
import type { Order } from '#models/payments/purchase'
import { refusalToSell } from '#models/payments/purchase_rules'
import type User from '#models/user'
import { salesObstacle } from '#queries/payments/sales_obstacle'

type Choice = { buyer: User; candidateId: number; packageId: number; locale: Locale }

/** Her choice as it stands this instant, past every cache, or why she cannot have it. */
export async function orderFor(choice: Choice): Promise<Order | Refusal> {
  const { buyer, candidateId, packageId, locale } = choice
  const entry = await Entry.query()
    .where({ candidateId })
    .whereHas('period', (periods) => periods.whereNotNull('activatedAt'))
    .preload('period')
    .preload('candidate')
    .orderByRaw('(select is_active from voting_periods where id = period_id) desc')
    .first()
  if (!entry || entry.candidate.takenDownAt) throw new NotFoundException()

  const refusal = refusalToSell(entry, buyer, now())
  if (refusal) return refusal

  const creditPackage = await CreditPackage.findBy({ id: packageId, isActive: true })
  if (!creditPackage || (await salesObstacle())) return new Refusal('payments.refusals.not_on_sale')
  return { buyer, entry, creditPackage, locale }
}
