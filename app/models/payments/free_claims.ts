import db from '@adonisjs/lucid/services/db'
import type CreditPackage from '#models/payments/credit_package'
import type { Order } from '#models/payments/purchase'
import type User from '#models/user'
import type { Transaction } from '#support/database/transaction'

/** By a hash of who she is, so that PostgreSQL refuses a second claim whichever account she uses. */
export async function recordFreeClaim(order: Order, trx: Transaction): Promise<void> {
  await trx.table('free_claims').insert({
    period_id: order.entry.periodId,
    package_id: order.creditPackage.id,
    identity_hash: order.buyer.identityHash,
  })
}

/** The ids of the free ones among `packages` that she has had in this period. */
export async function claimedAmong(
  packages: CreditPackage[],
  voter: User | undefined,
  periodId: number
): Promise<number[]> {
  const ids = packages.filter(({ isFree }) => isFree).map(({ id }) => id)
  if (!voter || ids.length === 0) return []
  const claims = await db
    .from('free_claims')
    .where({ period_id: periodId, identity_hash: voter.identityHash })
    .whereIn('package_id', ids)
    .orderBy('package_id')
  return claims.map((claim) => claim.package_id)
}

/** A period needs the hashes until it can no longer be reopened. */
export async function forgetFreeClaims(): Promise<void> {
  await db.rawQuery(
    `delete from free_claims using voting_periods period
     where period.id = period_id and (not period.is_active or period.certified_at is not null)`
  )
}
