import Encoding from 'encoding-japanese'
import Papa from 'papaparse'
import { withoutFormulaGuard } from '#app/spreadsheets/csv'
import { readWorkbook } from '#app/spreadsheets/workbook'
import Refusal from '#exceptions/refusal'

const SEPARATORS = [',', '\t', ';', '|']
const ROWS_SEARCHED_FOR_HEADER = 50

/** `number` is the row's number as a spreadsheet shows it. */
export type TableRow = { number: number; cells: string[] }

export type Table = { header: TableRow; rows: TableRow[] }

/** How much a row looks like the header: 0 for not at all. */
type Likeness = (cells: string[]) => number

/**
 * The header of a CSV, TSV or xlsx file and the rows under it that are not empty. The header
 * decides the separator, or the sheet of a workbook, and whatever is above it is a title.
 */
export async function readTable(bytes: Buffer, likeness: Likeness): Promise<Table | undefined> {
  const signature = bytes.toString('hex', 0, 4)
  if (signature === 'd0cf11e0') throw new Refusal('sheets.refusals.old_excel')
  const grid =
    signature === '504b0304'
      ? best(await readWorkbook(bytes), (sheet) => likenessOfHeader(sheet, likeness))
      : readSeparated(bytes, likeness)
  const header = grid && best(grid.slice(0, ROWS_SEARCHED_FOR_HEADER), likeness)
  if (!grid || !header) return undefined

  const start = grid.indexOf(header)
  const rows: TableRow[] = []
  for (const [index, cells] of grid.entries()) {
    if (index < start || cells.every((cell) => !cell.trim())) continue
    rows.push({ number: index + 1, cells: cells.map((cell) => withoutFormulaGuard(cell.trim())) })
  }
  return { header: rows[0], rows: rows.slice(1) }
}

/** A, B, … Z, AA, as a spreadsheet names the column at this index. */
export function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26))
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last
}

function readSeparated(bytes: Buffer, likeness: Likeness): string[][] | undefined {
  const decoded = Encoding.convert(bytes, { from: 'AUTO', to: 'UNICODE', type: 'string' })
  const text = decoded.replace(/\r{1,2}\n|\r/g, '\n')
  const parse = (delimiter: string, preview = 0) =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n', preview })

  const separator = best(SEPARATORS, (it) =>
    likenessOfHeader(parse(it, ROWS_SEARCHED_FOR_HEADER).data, likeness)
  )
  if (!separator) return undefined

  const { data, errors } = parse(separator)
  if (errors.length > 0) throw new Refusal('sheets.refusals.quotes', { row: errors[0].row! + 1 })
  return data
}

function likenessOfHeader(grid: string[][], likeness: Likeness): number {
  return Math.max(0, ...grid.slice(0, ROWS_SEARCHED_FOR_HEADER).map(likeness))
}

/** The first of those that score highest, unless all score nothing. */
function best<T>(choices: T[], score: (choice: T) => number): T | undefined {
  const scores = choices.map(score)
  const highest = Math.max(0, ...scores)
  return highest > 0 ? choices[scores.indexOf(highest)] : undefined
}
