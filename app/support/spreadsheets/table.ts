import Papa from 'papaparse'
import Refusal from '#exceptions/refusal'
import { decoded } from '#support/language/decoding'
import { withoutFormulaGuard } from '#support/spreadsheets/csv'
import { headersIn, ROWS_SEARCHED, type Header, type Likeness } from '#support/spreadsheets/header'
import { readWorkbook } from '#support/spreadsheets/workbook'
import type { WorkbookRow } from '#support/spreadsheets/workbook_reader'

const SEPARATORS = [',', '\t', ';', '|']
const FORMULA_ERROR = /^#(N\/A|NAME\?|ERROR!|(CALC|DIV\/0|NULL|NUM|REF|SPILL|VALUE)!)$/

export type TableRow = WorkbookRow

export type Table = {
  header: TableRow
  rows: TableRow[]
  /** The numbers of the rows that are left out for being hidden or filtered out. */
  hiddenRows: number[]
  /** The numbers of those left out for being one merged cell, as a subheading or a footnote is. */
  captionRows: number[]
  /** Indexes. Their cells are in `rows`, since people hide columns just to see the others. */
  hiddenColumns: number[]
}

/** Why a cell's text is not its value. Each is also a key in `sheets.problems`. */
export type CellFault = 'formula' | 'uncalculated' | 'merged'

/** The header, and a way to visit every row of the file in turn. */
type Source = {
  header: TableRow
  hiddenColumns: number[]
  eachRow: (visit: (row: TableRow) => void) => void
}

/**
 * The header of a CSV, TSV or xlsx file and the rows under it that say something. The header
 * decides the separator, or the sheet of a workbook, and whatever is above it is a title.
 */
export async function readTable(
  bytes: Buffer,
  likeness: Likeness,
  mostRows: number
): Promise<Table> {
  const signature = bytes.toString('hex', 0, 4)
  if (signature === 'd0cf11e0') throw new Refusal('sheets.refusals.old_excel')
  const { header, hiddenColumns, eachRow } =
    signature === '504b0304' ? await workbookSource(bytes, likeness) : textSource(bytes, likeness)

  const table: Table = {
    header: tidied(header),
    rows: [],
    hiddenRows: [],
    captionRows: [],
    hiddenColumns,
  }
  eachRow((row) => {
    if (row.number <= header.number || saysNothing(row)) return
    if (row.isHidden) table.hiddenRows.push(row.number)
    else if (isCaption(row, header)) table.captionRows.push(row.number)
    else if (table.rows.push(tidied(row)) > mostRows) {
      throw new Refusal('sheets.refusals.too_many_rows', { limit: mostRows })
    }
  })
  return table
}

/** An importer must refuse such a cell, or it would store an error or clear a value. */
export function faultOf({ cells, notes }: TableRow, index: number): CellFault | undefined {
  if (notes[index]?.isUncalculated) return 'uncalculated'
  if (notes[index]?.mergedWith === 'left') return 'merged'
  return FORMULA_ERROR.test(cells[index]) ? 'formula' : undefined
}

/** A, B, … Z, AA, as a spreadsheet names the column at this index. */
export function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26))
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last
}

async function workbookSource(bytes: Buffer, likeness: Likeness): Promise<Source> {
  const sheets = await readWorkbook(bytes)
  const [best, ...others] = headersIn(
    sheets.map(({ rows }) => rows),
    likeness
  )
  const isFilled = ({ gridIndex, header }: Header) =>
    sheets[gridIndex].rows.some((row) => row.number > header.number && !saysNothing(row))

  // A filled-in example, or last year's list, looks just like the list itself.
  const [{ gridIndex, header } = best, rival] = [best, ...others]
    .filter(({ score }) => score === best.score)
    .filter(isFilled)
  const { name, rows, hiddenColumns } = sheets[gridIndex]
  if (rival) {
    throw new Refusal('sheets.refusals.two_sheets', { name, other: sheets[rival.gridIndex].name })
  }
  return { header, hiddenColumns, eachRow: (visit) => rows.forEach(visit) }
}

function textSource(bytes: Buffer, likeness: Likeness): Source {
  const text = decoded(bytes).replace(/\r{1,2}\n|\r/g, '\n')
  // Papa's fast mode would split the whole file just to preview it.
  const options = { newline: '\n', fastMode: false } as const
  const openings = SEPARATORS.map((delimiter) =>
    Papa.parse<string[]>(text, { ...options, delimiter, preview: ROWS_SEARCHED }).data.map(
      (cells, index) => ({ number: index + 1, cells, notes: {} })
    )
  )
  const [{ gridIndex, header }] = headersIn(openings, likeness)

  const eachRow: Source['eachRow'] = (visit) => {
    let row = 0
    Papa.parse<string[]>(text, {
      ...options,
      delimiter: SEPARATORS[gridIndex],
      step({ data, errors }) {
        row++
        if (errors.length > 0) throw new Refusal('sheets.refusals.quotes', { row })
        visit({ number: row, cells: data, notes: {} })
      },
    })
  }
  return { header, hiddenColumns: [], eachRow }
}

/** It is empty, or only the lower part of merged cells. */
function saysNothing({ cells, notes }: TableRow): boolean {
  return cells.every((cell, index) => {
    const { mergedWith, isUncalculated, link } = notes[index] ?? {}
    return mergedWith || !(cell.trim() || isUncalculated || link)
  })
}

function isCaption({ cells, notes }: TableRow, header: TableRow): boolean {
  const swallowsColumn = (heading: string, at: number) =>
    heading && notes[at]?.mergedWith === 'left'
  return header.cells.some(swallowsColumn) && cells.filter(Boolean).length === 1
}

function tidied(row: TableRow): TableRow {
  return { ...row, cells: row.cells.map((cell) => withoutFormulaGuard(cell.trim())) }
}
