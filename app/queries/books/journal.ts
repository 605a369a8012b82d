import { DateTime } from 'luxon'
import db from '@adonisjs/lucid/services/db'
import type { DatabaseQueryBuilderContract } from '@adonisjs/lucid/types/querybuilder'
import Books from '#models/books/books'
import { inBatches } from '#support/database/batches'
import { now } from '#support/time/clock'
import { boundsOf, within, type DateRange } from '#support/time/date_range'

const KINDS = [
  'sale',
  'deposit',
  'refund',
  'refund_failure',
  'chargeback',
  'reversal',
  'repayment',
  'fee',
] as const

export type JournalRow = {
  id: number
  bookedAt: DateTime
  happenedAt: DateTime
  /** A `deposit` is a payment that bought nothing. */
  kind: (typeof KINDS)[number]
  reference: string
  paymentId: string | null
  purchaseId: string | null
  amount: number
  taxRatePercent: number | null
  tax: number
}

type Sum = { rows: number; amount: number; tax: number }
type Group = Sum & Pick<JournalRow, 'kind' | 'taxRatePercent'>

export type JournalSummary = {
  byKind: (Sum & Pick<JournalRow, 'kind'>)[]
  /** Sales less all that went back. */
  byRate: (Sum & { rate: number })[]
  total: Sum
}

const KIND = `case when kind = 'sale' and journal_entries.tax_rate_percent is null then 'deposit' else kind end`

const BATCH = 2000

/** The rows of the journal that are dated within a range. */
export default class Journal {
  /** Whatever this gives of a past month, it will give for ever. */
  static async of(range: DateRange, periodId?: number): Promise<Journal> {
    if (!range.from || range.from < now().startOf('month')) await Books.closePastMonths()
    return new Journal(range, periodId)
  }

  /** From this month back to that of the first row. */
  static async months(): Promise<DateTime[]> {
    const [{ min }] = await db.from('journal_entries').min('booked_at')
    const months = [now().startOf('month')]
    while (min && months.at(-1)! > min) months.push(months.at(-1)!.minus({ months: 1 }))
    return months
  }

  private constructor(
    private range: DateRange,
    private periodId?: number
  ) {}

  async page(limit: number, offset: number): Promise<JournalRow[]> {
    const rows = await this.#rows().limit(limit).offset(offset)
    return rows.map(withTimes)
  }

  all(): AsyncGenerator<JournalRow> {
    return inBatches<JournalRow>(BATCH, async (last) => {
      const after =
        '(booked_at, journal_entries.id) > (select booked_at, id from journal_entries where id = ?)'
      const rows = await this.#rows()
        .if(last, (query) => query.whereRaw(after, [last!.id]))
        .limit(BATCH)
      return rows.map(withTimes)
    })
  }

  async summary(): Promise<JournalSummary> {
    const groups: Group[] = await this.#entries()
      .select(
        db.raw(`${KIND} as kind, tax_rate_percent as "taxRatePercent", count(*) as rows,
          sum(amount)::bigint as amount, sum(tax)::bigint as tax`)
      )
      .groupByRaw('1, 2')
      .orderBy('taxRatePercent', 'desc')
    const rates = new Set(groups.flatMap(({ taxRatePercent }) => taxRatePercent ?? []))
    return {
      byKind: KINDS.map((kind) => ({ kind, ...sumOf(groups.filter((it) => it.kind === kind)) })),
      byRate: [...rates].map((rate) => ({
        rate,
        ...sumOf(groups.filter((it) => it.taxRatePercent === rate)),
      })),
      total: sumOf(groups),
    }
  }

  #rows(): DatabaseQueryBuilderContract<any> {
    return this.#entries()
      .leftJoin('payments', 'payments.id', 'payment_id')
      .select(
        db.raw(`journal_entries.id, booked_at as "bookedAt", happened_at as "happenedAt",
          ${KIND} as kind, reference, payment_id as "paymentId", purchase_id as "purchaseId",
          journal_entries.amount, tax_rate_percent as "taxRatePercent", tax`)
      )
      .orderBy(['booked_at', 'journal_entries.id'])
  }

  #entries(): DatabaseQueryBuilderContract<any> {
    const ofPeriod = db
      .from('takings')
      .select('payment_id')
      .where('period_id', this.periodId ?? 0)
    return db
      .from('journal_entries')
      .whereRaw(within('booked_at'), boundsOf(this.range))
      .if(this.periodId, (query) => query.whereIn('payment_id', ofPeriod))
  }
}

function withTimes(row: JournalRow & { bookedAt: Date; happenedAt: Date }): JournalRow {
  const [bookedAt, happenedAt] = [row.bookedAt, row.happenedAt].map((it) => DateTime.fromJSDate(it))
  return { ...row, bookedAt, happenedAt }
}

function sumOf(groups: Group[]): Sum {
  const total = (name: keyof Sum) => groups.reduce((sum, group) => sum + group[name], 0)
  return { rows: total('rows'), amount: total('amount'), tax: total('tax') }
}
