import { DateTime } from 'luxon'
import db from '@adonisjs/lucid/services/db'
import {
  payoutsSince,
  transactionPages,
  type ReportedPayout,
  type ReportedTransaction,
} from '#gateways/stripe/balance_history'
import Books from '#models/books/books'
import Payout from '#models/books/payout'
import { now } from '#support/time/clock'

/** Stripe's clock is not ours, and a transaction may be listed a little after its own time. */
const OVERLAP = { hours: 1 }

/** The bank can send a payout back days after Stripe has called it paid. */
const PAYOUTS_MAY_CHANGE = { days: 30 }

/** Two requests each time, so an idle site spends some 250 a month. */
const IDLE_PAUSE = { hours: 6 }

const BATCH = 200

/** Whether money has moved about the time of the last reading or since, or that was long ago. */
export async function isReadingDue(): Promise<boolean> {
  const { readAt } = await Books.current()
  if (!readAt || readAt <= now().minus(IDLE_PAUSE)) return true
  const moved = db.from('journal_entries').where('booked_at', '>', readAt.minus(OVERLAP).toJSDate())
  return Boolean(await moved.first())
}

/**
 * Copies Stripe's balance transactions and payouts, from this site's first payment on, and posts
 * what they add to the journal. Whatever stops it, the next reading covers the same ground.
 */
export async function readBalance(): Promise<void> {
  const begunAt = now()
  const [{ min: firstPaidAt }] = await db.from('payments').min('paid_at')
  if (!firstPaidAt) return

  const opening = DateTime.fromJSDate(firstPaidAt).minus(OVERLAP)
  const { readAt } = await Books.current()
  const back = (span: object) => (readAt ? DateTime.max(opening, readAt.minus(span)) : opening)

  for await (const page of transactionPages({ since: back(OVERLAP) })) await keep(page)
  for (const payout of await payoutsSince(back(PAYOUTS_MAY_CHANGE))) await keepPayout(payout)
  while (await postBatch(opening));
  await Books.noteReading(begunAt)
}

async function keep(page: ReportedTransaction[], payoutId: string | null = null): Promise<void> {
  await db.rawQuery(
    `insert into balance_transactions
       (id, category, source_id, payment_id, amount, fee, fee_tax, made_at, payout_id)
     select *, ?::text from json_to_recordset(?) as (
       id text, category text, "sourceId" text, "paymentId" text,
       amount bigint, fee bigint, "feeTax" bigint, "madeAt" timestamptz
     ) order by id
     on conflict (id) do update set payout_id = excluded.payout_id where excluded.payout_id is not null`,
    [payoutId as string, JSON.stringify(page)]
  )
}

async function keepPayout({ contents, ...facts }: ReportedPayout): Promise<void> {
  const { id, amount, status, madeAt, arrivesOn } = facts
  const [{ itemisation }] = await db
    .table('payouts')
    .insert({
      ...{ id, amount, status, made_at: madeAt.toJSDate(), arrives_on: arrivesOn },
      itemisation: contents === 'not_applicable' ? 'none' : 'awaited',
    })
    .onConflict('id')
    .merge(['status', 'arrives_on'])
    .returning('itemisation')
  if (itemisation === 'read' || contents !== 'completed') return

  for await (const page of transactionPages({ payout: id })) await keep(page, id)
  await Payout.query().where({ id }).update({ itemisation: 'read' })
}

/**
 * Posts the transactions of our own payments, and what Stripe has charged the account as a whole
 * since the `opening`. False once none is left.
 */
function postBatch(opening: DateTime): Promise<boolean> {
  return db.transaction(async (trx) => {
    const learntAt = now().toJSDate()
    const { rows } = await trx.rawQuery(
      `update balance_transactions set is_posted = true where id in (
         select id from balance_transactions
         where not is_posted and (
           exists (select from payments where id = payment_id)
           or payment_id is null and journal_kind(category) = 'fee' and made_at >= ?
         )
         order by made_at, id limit ${BATCH} for update
       ) returning id`,
      [opening.toJSDate()]
    )
    const bindings = { ids: rows.map(({ id }: { id: string }) => id), learntAt }
    await trx.rawQuery(
      `select post_payment(payment_id, :learntAt) from (
         select distinct payment_id from balance_transactions
         where id = any(:ids) and payment_id is not null order by 1
       ) touched`,
      bindings
    )
    await trx.rawQuery(
      `insert into journal_entries (booked_at, happened_at, kind, reference, payment_id, amount, tax)
       select booking_time(made_at, :learntAt), made_at, 'fee', id, payment_id, yen,
         case category when 'tax' then yen else -fee_tax end
       from balance_transactions,
       lateral (select case journal_kind(category) when 'fee' then amount else 0 end - fee as yen) charged
       where id = any(:ids) and yen <> 0 order by made_at, id`,
      bindings
    )
    return rows.length === BATCH
  })
}
