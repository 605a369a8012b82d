import { DateTime } from 'luxon'
import db from '@adonisjs/lucid/services/db'
import type { ModelQueryBuilderContract } from '@adonisjs/lucid/types/model'
import type { DatabaseQueryBuilderContract } from '@adonisjs/lucid/types/querybuilder'
import Payout from '#models/books/payout'
import { inBatches } from '#support/database/batches'
import type { DateRange } from '#support/time/date_range'

/** In yen, with what goes out negative. They add up to the payout. */
export const PARTS = [
  'gross',
  'refunds',
  'chargebacks',
  'fees',
  'elsewhere',
  'unexplained',
] as const

/** `parts` is null while Stripe has not said what is in it. */
export type ItemisedPayout = {
  payout: Payout
  parts: Record<(typeof PARTS)[number], number> | null
}

export type PayoutRow = {
  id: string
  madeAt: DateTime
  /** A kind of journal row, `returned_payout`, or `elsewhere` for whatever is not of this site. */
  kind: string
  category: string
  amount: number
  fee: number
  paymentId: string | null
  purchaseId: string | null
}

const BATCH = 2000

/** A payout's own transaction is listed with it, and is no part of what it pays. */
const ROWS = `
  select moved.id, payout_id, made_at, category, moved.amount, fee, payments.id as payment_id, purchase_id,
    coalesce(case
      when is_posted or payments.id is not null then journal_kind(category)
      when category = 'payout_reversal' then 'returned_payout'
    end, 'elsewhere') as kind
  from balance_transactions moved left join payments on payments.id = moved.payment_id
  where source_id is distinct from payout_id`

/** Those that reach the bank within a range, newest first. */
export function payoutsWithin({ from, to }: DateRange = {}): ModelQueryBuilderContract<
  typeof Payout
> {
  return Payout.query()
    .if(from, (query) => query.where('arrivesOn', '>=', from!.toISODate()!))
    .if(to, (query) => query.where('arrivesOn', '<=', to!.toISODate()!))
    .orderBy('madeAt', 'desc')
    .orderBy('id')
}

export async function itemised(payouts: Payout[]): Promise<ItemisedPayout[]> {
  const { rows } = await db.rawQuery(
    `select payout_id as id, kind, sum(amount)::bigint as amount, sum(fee)::bigint as fee
     from (${ROWS}) lines where payout_id = any(?) group by 1, 2`,
    [payouts.map(({ id }) => id)]
  )
  const sums = Map.groupBy<string, PayoutRow>(rows, ({ id }) => id)
  return payouts.map((payout) => ({
    payout,
    parts: payout.itemisation === 'read' ? partsOf(payout, sums.get(payout.id) ?? []) : null,
  }))
}

export async function pageOfRows(
  { id }: Payout,
  limit: number,
  offset: number
): Promise<PayoutRow[]> {
  const rows = await rowsOf(id).limit(limit).offset(offset)
  return rows.map(withTime)
}

export function allRows({ id }: Payout): AsyncGenerator<PayoutRow> {
  return inBatches<PayoutRow>(BATCH, async (last) => {
    const rows = await rowsOf(id)
      .if(last, (query) =>
        query.whereRaw('(made_at, id) > (?, ?)', [last!.madeAt.toJSDate(), last!.id])
      )
      .limit(BATCH)
    return rows.map(withTime)
  })
}

const PART_OF_KIND: Record<string, (typeof PARTS)[number]> = {
  sale: 'gross',
  refund: 'refunds',
  refund_failure: 'refunds',
  chargeback: 'chargebacks',
  reversal: 'chargebacks',
  fee: 'fees',
}

function partsOf(payout: Payout, sums: PayoutRow[]): ItemisedPayout['parts'] {
  const parts = {
    gross: 0,
    refunds: 0,
    chargebacks: 0,
    fees: 0,
    elsewhere: 0,
    unexplained: payout.amount,
  }
  for (const { kind, amount, fee } of sums) {
    parts[PART_OF_KIND[kind] ?? 'elsewhere'] += amount
    parts[kind in PART_OF_KIND ? 'fees' : 'elsewhere'] -= fee
    parts.unexplained -= amount - fee
  }
  return parts
}

function rowsOf(payoutId: string): DatabaseQueryBuilderContract<any> {
  return db
    .query()
    .with('lines', db.raw(ROWS))
    .from('lines')
    .select('id', 'made_at as madeAt', 'kind', 'category', 'amount', 'fee')
    .select('payment_id as paymentId', 'purchase_id as purchaseId')
    .where('payout_id', payoutId)
    .orderBy(['made_at', 'id'])
}

function withTime(row: PayoutRow & { madeAt: Date }): PayoutRow {
  return { ...row, madeAt: DateTime.fromJSDate(row.madeAt) }
}
