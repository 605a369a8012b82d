import db from '@adonisjs/lucid/services/db'
import type { DatabaseQueryBuilderContract } from '@adonisjs/lucid/types/querybuilder'
import type Secrecy from '#queries/admin/secrecy'
import { boundsOf, within, type DateRange } from '#support/time/date_range'

/** In yen. `paid` is the sum of the seven after it, and `kept` is `tax` plus `net`. */
export const AMOUNTS = [
  'paid',
  'refunded',
  'refunding',
  'lost',
  'repaid',
  'disputed',
  'held',
  'kept',
  'tax',
  'net',
] as const

export const FIGURES = ['payments', ...AMOUNTS] as const

export type Figures = Record<(typeof FIGURES)[number], number>
export type DaySales = Figures & { day: string }
/** Payments whose purchase is missing have no period and no candidate. */
export type CandidateSales = Figures & {
  period: string | null
  number: number | null
  name: string | null
  nameEn: string | null
}

/** Rounded down for each payment, as on its invoice, so that every grouping gives one total. */
const TAX = 'greatest(kept, 0)::bigint * tax_rate_percent / (100 + tax_rate_percent)'

const EXPRESSIONS: Partial<Record<keyof Figures, string>> = {
  payments: '1',
  tax: TAX,
  net: `kept - ${TAX}`,
}

/** The select list that sums rows of `takings`. */
export const SUMS = FIGURES.map(
  (name) =>
    `coalesce(sum(${EXPRESSIONS[name] ?? name}) filter (where currency = 'jpy'), 0)::bigint as ${name}`
).join(', ')

/** Where the money of one period, or of all, is now. A refund counts on the day of its sale. */
export default class Sales {
  constructor(
    private periodId?: number,
    private range?: DateRange
  ) {}

  static total(rows: Figures[]): Figures {
    const sums = FIGURES.map((name) => [name, rows.reduce((sum, row) => sum + row[name], 0)])
    return Object.fromEntries(sums)
  }

  byDay(): Promise<DaySales[]> {
    return this.#takings()
      .select(db.raw(`(paid_at at time zone (select contest_time_zone()))::date as day, ${SUMS}`))
      .groupBy('day')
      .orderBy('day')
  }

  /** A period whose results are kept from her has one row for all its candidates. */
  byCandidate({ periodIds }: Secrecy): Promise<CandidateSales[]> {
    const told = 'case when period_id <> all(?::integer[]) then candidate_id end as candidate_id'
    const sums = this.#takings()
      .select('period_id', db.raw(told, [periodIds]), db.raw(SUMS))
      .groupByRaw('1, 2')
    return db
      .from(sums.as('sums'))
      .leftJoin('voting_periods', 'voting_periods.id', 'sums.period_id')
      .leftJoin('candidates', 'candidates.id', 'sums.candidate_id')
      .joinRaw(
        'left join entries on (entries.period_id, entries.candidate_id) = (sums.period_id, sums.candidate_id)'
      )
      .select(
        'voting_periods.name as period',
        'voting_periods.name_en as periodEn',
        'number',
        'candidates.name',
        'candidates.name_en as nameEn',
        ...FIGURES
      )
      .orderBy(['sums.period_id', 'number'])
  }

  /** How many payments make up the sales: none that went back, is disputed or bought nothing. */
  async countKept(): Promise<number> {
    const [{ count }] = await this.#takings().where('kept', '>', 0).count('*')
    return count
  }

  #takings(): DatabaseQueryBuilderContract<any> {
    return db
      .from('takings')
      .where('currency', 'jpy')
      .whereRaw(within('paid_at'), boundsOf(this.range))
      .if(this.periodId, (query) => query.where('period_id', this.periodId!))
  }
}
