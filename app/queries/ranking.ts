import db from '@adonisjs/lucid/services/db'
import type { Transaction } from '#support/database/transaction'
import { withRanks } from '#support/ranks'

export type EntryTotals = {
  candidateId: number
  number: number
  name: string
  nameEn: string | null
  divisionId: number | null
  isWithdrawn: boolean
  /** What ranks her: the certified total where there is one, else `free + paid`. */
  votes: number
  free: number
  paid: number
  voided: number
}

export type DayTotal = { day: string; candidateId: number; votes: number }

/**
 * A period's true totals, whether or not results are hidden. For staff, commands and checks:
 * anything public goes through `PublicResults`.
 */
export default class Ranking {
  constructor(
    private periodId: number,
    private trx?: Transaction
  ) {}

  /** Those still standing, first place first. */
  async rows(): Promise<(EntryTotals & { rank: number })[]> {
    const totals = await this.totals()
    return withRanks(totals.filter(({ isWithdrawn }) => !isWithdrawn))
  }

  /** Every entry, withdrawn ones too, in display order. */
  async totals(): Promise<EntryTotals[]> {
    const { rows } = await (this.trx ?? db).rawQuery(
      `select entries.candidate_id as "candidateId", number, name, name_en as "nameEn",
         division_id as "divisionId", withdrawn_at is not null as "isWithdrawn",
         coalesce(certified_votes, free + paid) as votes, free, paid, voided
       from entries
       join candidates on candidates.id = entries.candidate_id,
       lateral (
         select coalesce(sum(free), 0) as free, coalesce(sum(paid), 0) as paid,
           coalesce(sum(voided), 0) as voided
         from entry_tallies tally
         where (tally.period_id, tally.candidate_id) = (entries.period_id, entries.candidate_id)
       ) tally
       where period_id = ?
       order by display_order, number`,
      [this.periodId]
    )
    return rows
  }

  async votesByDay(): Promise<DayTotal[]> {
    const { rows } = await (this.trx ?? db).rawQuery(
      `select day, candidate_id as "candidateId", sum(votes) as votes from daily_tallies
       where period_id = ? group by 1, 2 order by 1, 2`,
      [this.periodId]
    )
    return rows
  }
}
