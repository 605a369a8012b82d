import string from '@adonisjs/core/helpers/string'
import type Findings from '#services/candidates/findings'
import type { Place } from '#services/candidates/findings'
import { columnLetters, faultOf, type Table, type TableRow } from '#support/spreadsheets/table'

const MOST_ROWS_NAMED = 20

/** Which column of a table holds what, and what is wrong with its shape whatever it lists. */
export default class Layout<Column extends string> {
  #fields: (string | undefined)[]

  /** `keys` tell apart columns of one kind that hold different fields. */
  constructor(
    private table: Table,
    readonly columns: (Column | undefined)[],
    private findings: Findings,
    keys: (string | undefined)[] = []
  ) {
    this.#fields = columns.map((column, index) => keys[index] ?? column)
  }

  placeAt(row: number, index: number): Place {
    const heading = shortened(this.table.header.cells[index] || '—')
    return { row, letters: columnLetters(index), heading }
  }

  /** Stops at a column that is repeated and is not one of `lists`, and tells of what is left out. */
  check(lists: Column[] = []): void {
    const { header, rows, hiddenColumns, hiddenRows, captionRows } = this.table
    for (const [index, column] of this.columns.entries()) {
      const place = this.placeAt(header.number, index)
      const first = this.#fields.indexOf(this.#fields[index])
      if (!column) {
        if (rows.some(({ cells }) => cells[index])) this.findings.warn('unknown_column', place)
      } else if (first < index && !lists.includes(column)) {
        this.findings.problem(place, 'repeated_column', { letters: columnLetters(first) })
      } else if (hiddenColumns.includes(index)) {
        this.findings.warn('hidden_column', place)
      }
    }
    this.findings.stopAtProblems()
    this.warnOfRows('hidden_rows', hiddenRows)
    this.warnOfRows('caption_rows', captionRows)
  }

  warnOfRows(key: string, all: number[]): void {
    const rows =
      all.slice(0, MOST_ROWS_NAMED).join(', ') + (all.length > MOST_ROWS_NAMED ? ', …' : '')
    if (all.length > 0) this.findings.warn(key, { count: all.length, rows })
  }

  /** False for a repeat of the header, and for a row whose cells are not its values, which is a problem. */
  admits(tableRow: TableRow): boolean {
    const { number: row, cells } = tableRow
    if (this.table.header.cells.every((heading, at) => heading === (cells[at] ?? ''))) return false

    // More cells than headings means that an unquoted separator has shifted the row.
    const beyond = cells.findIndex((cell, index) => cell && index >= this.columns.length)
    if (beyond >= 0) {
      this.findings.problem(this.placeAt(row, beyond), 'beyond_header')
      return false
    }

    for (const [index, column] of this.columns.entries()) {
      const fault = column && faultOf(tableRow, index)
      // Columns of one list are joined anyway.
      if (!fault || (fault === 'merged' && this.#fields[index] === this.#fields[index - 1]))
        continue
      this.findings.problem(this.placeAt(row, index), fault, { value: cells[index] })
      return false
    }
    return true
  }
}

export function shortened(text: string): string {
  return string.truncate(text.slice(0, 100).replace(/[\s\p{Cc}]+/gu, ' '), 40, { suffix: '…' })
}
