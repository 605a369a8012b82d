import { DateTime } from 'luxon'
import db from '@adonisjs/lucid/services/db'
import type VotingPeriod from '#models/voting_period'
import Sales, { type Figures } from '#queries/admin/sales'
import { contestDay, now } from '#support/time/clock'

export type VotesAt = { time: DateTime; free: number; paid: number }
export type SalesOn = { time: DateTime; kept: number; returned: number }

const HOURS_SHOWN = 48
const DAYS_SHOWN = 60

/** A period's true figures over time, with a zero for every quiet hour or day. */
export default class PeriodActivity {
  constructor(private period: VotingPeriod) {}

  /** Those with a counted vote. */
  async voters(): Promise<number> {
    const [{ count }] = await db
      .from(
        db
          .from('supporter_tallies')
          .distinct('user_id')
          .where('period_id', this.period.id)
          .where('votes', '>', 0)
          .as('voters')
      )
      .count('*')
    return count
  }

  async votes(): Promise<{ byHour: VotesAt[]; byDay: VotesAt[] }> {
    const rows: { hour: Date; free: number; paid: number }[] = await db
      .from('hourly_tallies')
      .select('hour')
      .sum({ free: 'free', paid: 'paid' })
      .where('period_id', this.period.id)
      .where('hour', '>=', this.#last(DAYS_SHOWN, 'day')[0].toJSDate())
      .groupBy('hour')

    const series = (count: number, unit: 'hour' | 'day'): VotesAt[] => {
      const groups = Map.groupBy(rows, ({ hour }) => +DateTime.fromJSDate(hour).startOf(unit))
      return this.#last(count, unit).map((time) => {
        const sum = (kind: 'free' | 'paid'): number =>
          (groups.get(+time) ?? []).reduce((total, row) => total + row[kind], 0)
        return { time, free: sum('free'), paid: sum('paid') }
      })
    }
    return { byHour: series(HOURS_SHOWN, 'hour'), byDay: series(DAYS_SHOWN, 'day') }
  }

  async sales(): Promise<{ total: Figures; counted: number; byDay: SalesOn[] }> {
    const sales = new Sales(this.period.id)
    const rows = await sales.byDay()
    const byDay = this.#last(DAYS_SHOWN, 'day').map((time) => {
      const { kept, refunded, lost, repaid } = Sales.total(
        rows.filter(({ day }) => day === contestDay(time))
      )
      return { time, kept: Math.max(kept, 0), returned: refunded + lost + repaid }
    })
    return { total: Sales.total(rows), counted: await sales.countKept(), byDay }
  }

  /** The starts of the period's latest hours or days, up to now or its close. There is at least one. */
  #last(count: number, unit: 'hour' | 'day'): DateTime[] {
    const { startsAt, closesAt } = this.period
    const end = DateTime.max(startsAt, DateTime.min(now(), closesAt.minus(1))).startOf(unit)
    return Array.from({ length: count }, (_, n) => end.minus({ [unit]: count - 1 - n })).filter(
      (time) => time >= startsAt.startOf(unit)
    )
  }
}
