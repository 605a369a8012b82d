import type { Readable } from 'node:stream'
import type { I18n } from '@adonisjs/i18n'
import type VotingPeriod from '#models/voting_period'
import type Secrecy from '#queries/admin/secrecy'
import { csvStream, type Cell } from '#support/spreadsheets/csv'
import type { DateRange } from '#support/time/date_range'

/** `part` chooses a stretch of a list that is too long for one Excel sheet. */
export type Scope = {
  periods: VotingPeriod[]
  periodId?: number
  range: DateRange
  part?: number
  secrecy: Secrecy
  i18n: I18n
}

/** `columns` are keys under `exports.columns`. No connection is held between one row and the next. */
export type Sheet = {
  columns: readonly string[]
  /** Its very rows tell the result, so it leaves out the periods that `secrecy` covers. */
  tellsResults?: true
  rows(scope: Scope): AsyncIterable<Cell[]>
}

export function csvOf(sheet: Sheet, scope: Scope): Readable {
  const header = sheet.columns.map((column) => scope.i18n.t(`exports.columns.${column}`))
  return csvStream(header, sheet.rows(scope))
}

/** SQL for a time as Excel reads it, in contest time. */
export function excelTime(column: string): string {
  return `to_char(${column} at time zone (select contest_time_zone()), 'YYYY-MM-DD HH24:MI:SS')`
}
