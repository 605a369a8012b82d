import type Purchase from '#models/payments/purchase'
import Voiding from '#models/voiding'
import type { Transaction } from '#support/database/transaction'
import { now } from '#support/time/clock'

/** Casts all of a purchase's votes in one statement, dated when she paid. */
export async function castVotesOf(purchase: Purchase, trx: Transaction): Promise<void> {
  // Stripe's clock may be a moment behind ours, so a payment can seem to precede the opening.
  await trx.rawQuery(
    `insert into votes (period_id, candidate_id, user_id, kind, purchase_id, cast_at, contest_day)
     select period_id, candidate_id, user_id, 'paid', id, cast_at, contest_day
     from (
       select purchases.*, cast_at, (cast_at at time zone contest_time_zone())::date as contest_day
       from purchases join voting_periods on voting_periods.id = period_id,
       greatest(paid_at, starts_at) as cast_at
       where purchases.id = ? offset 0
     ) purchase, generate_series(1, purchase.votes)`,
    [purchase.id]
  )
}

/** Takes all of a purchase's votes out of the count, or puts them back, with one record. */
export async function recordVoiding(
  purchase: Purchase,
  action: Voiding['action'],
  trx: Transaction
): Promise<void> {
  const reason = action === 'void' ? purchase.status : 'dispute_won'
  await Voiding.create(
    { action, purchaseId: purchase.id, actorName: purchase.source, reason, createdAt: now() },
    { client: trx }
  )
}
