import type { I18n } from '@adonisjs/i18n'
import type VotingPeriod from '#models/voting_period'
import type { Cell } from '#support/spreadsheets/csv'

/** `part` chooses a stretch of a list that is too long for one Excel sheet. */
type Scope = { periods: VotingPeriod[]; periodId?: number; part?: number; i18n: I18n }

/** `columns` are keys under `exports.columns`. No connection is held between one row and the next. */
export type Sheet = { columns: readonly string[]; rows(scope: Scope): AsyncIterable<Cell[]> }

/** SQL for a time as Excel reads it, in contest time. */
export function excelTime(column: string): string {
  return `to_char(${column} at time zone (select contest_time_zone()), 'YYYY-MM-DD HH24:MI:SS')`
}
