import { readFile, stat } from 'node:fs/promises'
import Refusal from '#exceptions/refusal'
import { PROFILE_FIELDS, profileFrom, type CandidateProfile } from '#models/candidate_profile'
import CustomField from '#models/custom_field'
import {
  columnHeaded,
  comparableHeading,
  customColumnsOf,
  customHeadingsOf,
  LIST_COLUMNS,
  networkHeaded,
  splitList,
  type Column,
} from '#services/candidates/columns'
import type Findings from '#services/candidates/findings'
import type { Place } from '#services/candidates/findings'
import Layout, { shortened } from '#services/candidates/layout'
import {
  linksIn,
  networkOf,
  withoutTracking,
  type Network,
} from '#services/candidates/social_links'
import { readTable, type Table, type TableRow } from '#support/spreadsheets/table'
import { profileMessages, sheetRowValidator } from '#validators/candidates'

const LARGEST_SHEET_MB = 10
const MOST_ROWS = 10_000

/** `profile` has the fields that the sheet has columns for, and null for an empty cell. */
export type SheetRow = {
  row: number
  number?: number
  displayOrder?: number
  division?: string | null
  profile: Partial<CandidateProfile>
}

/** The columns of all custom fields are read as one list of cells. */
type SheetColumn = Column | 'customCells'

type ByColumn<T> = Partial<Record<SheetColumn, T>>

const SEVERAL_CELLS: SheetColumn[] = [...LIST_COLUMNS, 'customCells']

export function refuseIfTooLarge(bytes: number): void {
  if (bytes <= LARGEST_SHEET_MB * 1024 * 1024) return
  throw new Refusal('sheets.refusals.too_large', { limit: LARGEST_SHEET_MB })
}

/** For commands. A file that is too large is refused before it is read. */
export async function readSheetFile(path: string): Promise<Buffer> {
  const unreadable = () => Promise.reject(new Refusal('sheets.refusals.no_file', { path }))
  const { size } = await stat(path).catch(unreadable)
  refuseIfTooLarge(size)
  return readFile(path).catch(unreadable)
}

/** A file's rows as valid values. A row that is not valid is left out, and told to `findings`. */
export default class CandidateSheet {
  readonly rows: SheetRow[] = []
  #layout: Layout<Column | 'customCells'>
  #customKeys: (string | undefined)[]
  #networks: (Network | undefined)[]

  static async read(bytes: Buffer, findings: Findings): Promise<CandidateSheet> {
    refuseIfTooLarge(bytes.length)
    const table = await readTable(bytes, likenessToHeader, MOST_ROWS)
    const sheet = new CandidateSheet(table, await CustomField.inOrder(), findings)
    sheet.#layout.check(LIST_COLUMNS)
    for (const row of table.rows) if (sheet.#layout.admits(row)) await sheet.#add(row)
    return sheet
  }

  private constructor(
    table: Table,
    private customFields: CustomField[],
    private findings: Findings
  ) {
    const { header } = table
    const keys = customHeadingsOf(customFields)
    this.#customKeys = header.cells.map((heading) => keys.get(comparableHeading(heading)))
    const columns = header.cells.map((heading, index) =>
      this.#customKeys[index] ? 'customCells' : columnHeaded(heading)
    )
    this.#layout = new Layout(table, columns, findings, this.#customKeys)
    this.#networks = header.cells.map(networkHeaded)
  }

  /** A sheet that has columns only for some networks says nothing of her other links. */
  linksAfter(stored: string[], given: string[]): string[] {
    const networks = this.#networks.filter(
      (_, index) => this.#layout.columns[index] === 'socialLinks'
    )
    const isPartial = networks.every(Boolean)
    const kept = stored.filter(
      (link) =>
        isPartial && (given.includes(withoutTracking(link)) || !networks.includes(networkOf(link)))
    )
    const asStored = (link: string) => stored.find((it) => withoutTracking(it) === link) ?? link
    return [...new Set([...kept, ...given.map(asStored)])]
  }

  /** What each key of `customValues` is called. */
  get customLabels(): Map<string, string> {
    return customColumnsOf(this.customFields, this.findings.i18n.locale)
  }

  /** Where a row has this column, or else what identifies the row. */
  place(row: number, column: Column): Place {
    const indexes = [column, 'number', 'name'].map((it) =>
      this.#layout.columns.indexOf(it as Column)
    )
    return this.#layout.placeAt(
      row,
      indexes.find((index) => index >= 0)!
    )
  }

  async #add(tableRow: TableRow): Promise<void> {
    const { number: row } = tableRow
    const { typed, sources } = this.#typedIn(tableRow)
    if (
      Object.values(typed)
        .flat()
        .every((cell) => !cell)
    )
      return

    const messagesProvider = profileMessages(this.findings.i18n)
    const [error, values] = await sheetRowValidator.tryValidate(typed, { messagesProvider })
    for (const { field, message } of error?.messages ?? []) {
      const [column, item] = field.split('.') as [SheetColumn, number?]
      const value = shortened(String(item ? typed[column]![item] : typed[column]))
      this.findings.problem(this.#layout.placeAt(row, sources[column]![item ?? 0]), 'invalid', {
        message,
        value,
      })
    }
    if (!values) return

    const fields = PROFILE_FIELDS.filter((field) => field in typed)
    const profile = profileFrom(values, fields)
    const { number, displayOrder } = values
    const division = 'division' in typed ? (values.division ?? null) : undefined
    if (values.customCells) {
      const keys = sources.customCells!.map((index) => this.#customKeys[index])
      profile.customValues = Object.fromEntries(
        keys.map((key, at) => [key, values.customCells![at]])
      )
    }
    this.rows.push({ row, number, displayOrder, division, profile })
  }

  /** Several columns of one list, such as 趣味 and 特技, are joined. `sources` has each item's column. */
  #typedIn(row: TableRow): { typed: ByColumn<string | string[]>; sources: ByColumn<number[]> } {
    const typed: ByColumn<string | string[]> = {}
    const sources: ByColumn<number[]> = {}
    for (const [index, column] of this.#layout.columns.entries()) {
      if (!column) continue
      const items = this.#itemsAt(row, index, column)
      typed[column] = SEVERAL_CELLS.includes(column)
        ? [...(typed[column] ?? []), ...items]
        : items[0]
      sources[column] = [...(sources[column] ?? []), ...items.map(() => index)]
    }
    return { typed, sources }
  }

  #itemsAt({ cells, notes }: TableRow, index: number, column: SheetColumn): string[] {
    const cell = cells[index] ?? ''
    const { link = '' } = notes[index] ?? {}
    if (column === 'customCells') return [cell]
    if (column === 'videoUrl') return [/^https?:/i.test(link) ? link : cell]
    if (column !== 'socialLinks') return LIST_COLUMNS.includes(column) ? splitList(cell) : [cell]

    const links = splitList(cell).flatMap((item) => linksIn(item, this.#networks[index]))
    // A cell holds only one link, however many it spells out. Excel links `@name` as an email address.
    return /^https?:/i.test(link) && links.length < 2 ? [withoutTracking(link)] : links
  }
}

function likenessToHeader(cells: string[]): number {
  const columns = new Set(cells.map((it) => networkHeaded(it) ?? columnHeaded(it)).filter(Boolean))
  return columns.has('name') || columns.has('number') ? columns.size : 0
}
