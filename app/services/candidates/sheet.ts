import string from '@adonisjs/core/helpers/string'
import Refusal from '#exceptions/refusal'
import { PROFILE_FIELDS, profileFrom, type CandidateProfile } from '#models/candidate_profile'
import { columnHeaded, LIST_COLUMNS, splitList, type Column } from '#services/candidates/columns'
import type Findings from '#services/candidates/findings'
import type { Place } from '#services/candidates/findings'
import { columnLetters, readTable, type TableRow } from '#support/spreadsheets/table'
import { profileMessages, sheetRowValidator } from '#validators/candidates'

const LARGEST_SHEET_MB = 10
const MOST_ROWS = 10_000
const FORMULA_ERROR = /^#(N\/A|NAME\?|ERROR!|(CALC|DIV\/0|NULL|NUM|REF|SPILL|VALUE)!)$/

/** `profile` has the fields that the sheet has columns for, and null for an empty cell. */
export type SheetRow = {
  row: number
  number?: number
  displayOrder?: number
  profile: Partial<CandidateProfile>
}

export function refuseIfTooLarge(bytes: number): void {
  if (bytes <= LARGEST_SHEET_MB * 1024 * 1024) return
  throw new Refusal('sheets.refusals.too_large', { limit: LARGEST_SHEET_MB })
}

/** A file's rows as valid values. A row that is not valid is left out, and told to `findings`. */
export default class CandidateSheet {
  readonly rows: SheetRow[] = []
  #columns: (Column | undefined)[]

  static async read(bytes: Buffer, findings: Findings): Promise<CandidateSheet> {
    refuseIfTooLarge(bytes.length)
    const table = await readTable(bytes, likenessToHeader, MOST_ROWS)
    const sheet = new CandidateSheet(table.header, findings)
    sheet.#checkHeader(table.rows)
    for (const row of table.rows) await sheet.#add(row)
    return sheet
  }

  private constructor(
    private header: TableRow,
    private findings: Findings
  ) {
    this.#columns = header.cells.map(columnHeaded)
  }

  /** Where a row has this column, or else what identifies the row. */
  place(row: number, column: Column): Place {
    const indexes = [column, 'number', 'name'].map((it) => this.#columns.indexOf(it as Column))
    return this.#placeAt(
      row,
      indexes.find((index) => index >= 0)!
    )
  }

  #placeAt(row: number, index: number): Place {
    const heading = shortened(this.header.cells[index] || '—')
    return { row, letters: columnLetters(index), heading }
  }

  #checkHeader(rows: TableRow[]): void {
    for (const [index, column] of this.#columns.entries()) {
      const place = this.#placeAt(this.header.number, index)
      if (!column) {
        if (rows.some(({ cells }) => cells[index])) this.findings.warn('unknown_column', place)
      } else if (this.#columns.indexOf(column) < index && !LIST_COLUMNS.includes(column)) {
        const { letters } = this.place(place.row, column)
        this.findings.problem(place, 'repeated_column', { letters })
      }
    }
    this.findings.stopAtProblems()
  }

  async #add({ number: row, cells }: TableRow): Promise<void> {
    if (this.header.cells.every((heading, index) => heading === (cells[index] ?? ''))) return

    // More cells than headings means that an unquoted separator has shifted the row.
    const beyond = cells.findIndex((cell, index) => cell && index >= this.#columns.length)
    if (beyond >= 0) return this.findings.problem(this.#placeAt(row, beyond), 'beyond_header')

    const failed = cells.findIndex((cell, at) => this.#columns[at] && FORMULA_ERROR.test(cell))
    if (failed >= 0) {
      return this.findings.problem(this.#placeAt(row, failed), 'formula', { value: cells[failed] })
    }

    const typed = this.#typedIn(cells)
    if (Object.values(typed).every((cell) => cell.length === 0)) return

    const messagesProvider = profileMessages(this.findings.i18n)
    const [error, values] = await sheetRowValidator.tryValidate(typed, { messagesProvider })
    for (const { field, message } of error?.messages ?? []) {
      const [column, item] = field.split('.') as [Column, number?]
      const value = shortened(String(item ? typed[column]![item] : typed[column]))
      this.findings.problem(this.place(row, column), 'invalid', { message, value })
    }
    if (!values) return

    const fields = PROFILE_FIELDS.filter((field) => field in typed)
    const profile = profileFrom(values, fields)
    this.rows.push({ row, number: values.number, displayOrder: values.displayOrder, profile })
  }

  /** Several columns of one list, such as 趣味 and 特技, are joined. */
  #typedIn(cells: string[]): Partial<Record<Column, string | string[]>> {
    const typed: Partial<Record<Column, string | string[]>> = {}
    for (const [index, column] of this.#columns.entries()) {
      if (!column) continue
      const cell = cells[index] ?? ''
      const isList = LIST_COLUMNS.includes(column)
      typed[column] = isList ? [...(typed[column] ?? []), ...splitList(cell)] : cell
    }
    return typed
  }
}

function likenessToHeader(cells: string[]): number {
  const columns = new Set(cells.map(columnHeaded).filter(Boolean))
  return columns.has('name') || columns.has('number') ? columns.size : 0
}

function shortened(text: string): string {
  return string.truncate(text.slice(0, 100).replace(/[\s\p{Cc}]+/gu, ' '), 40, { suffix: '…' })
}
