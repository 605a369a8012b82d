import { expireSession } from '#gateways/stripe/sessions'
import Purchase from '#models/payments/purchase'
import { canReadPayments } from '#services/payments/account_check'
import { settleInBatches, type OnChange } from '#services/payments/paced_settling'
import type { Settled } from '#services/payments/settlement'
import { settleSession } from '#services/payments/stripe_sync'
import { now } from '#support/time/clock'

/** A purchase still without a session after this long was cut off while it began. */
const START_TIME = { minutes: 2 }

/**
 * Expires the checkouts that should no longer be paid. It goes by the state of the period, the entry
 * and the buyer, so closing, withdrawing and banning need know nothing of payments.
 */
export async function expireCheckouts(source: string, onChange?: OnChange): Promise<void> {
  const purchases = await Purchase.query()
    .where({ status: 'processing', hasVoucher: false })
    .whereRaw(
      `(expires_at <= :now or (session_id is null and created_at < :stale) or exists (
         select from voting_periods period, entries entry, users buyer
         where period.id = purchases.period_id and buyer.id = purchases.user_id
           and (entry.period_id, entry.candidate_id) = (purchases.period_id, purchases.candidate_id)
           and (closes_at(period) <= :now or not period.is_active or entry.withdrawn_at is not null
             or buyer.banned_at is not null or buyer.deleted_at is not null)
       ))`,
      { now: now().toJSDate(), stale: now().minus(START_TIME).toJSDate() }
    )
    .orderBy('createdAt', 'desc')

  await settleInBatches(purchases, (purchase) => expire(purchase, source), onChange)
}

/** While the key cannot read payments back, no checkout is left open to be paid. */
export async function expireUnreadableCheckouts(): Promise<void> {
  if (await canReadPayments()) return
  const open = await Purchase.query()
    .where({ status: 'processing', hasVoucher: false })
    .whereNotNull('sessionId')
    .where('expiresAt', '>', now().toJSDate())
  for (const { sessionId } of open) await expireSession(sessionId!)
}

async function expire({ id, sessionId }: Purchase, source: string): Promise<Settled> {
  if (sessionId) await expireSession(sessionId)
  const settled = sessionId ? await settleSession(sessionId, source) : null
  if (settled) return settled

  const purchase = await Purchase.giveUp(id, sessionId, source)
  const hasChanged = purchase.status === 'failed'
  return { purchase, payment: null, statusBefore: 'processing', hasChanged }
}
