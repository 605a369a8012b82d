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

/** The header's place in the file, and a way to visit every row of the file in turn. */
type Source = { headerIndex: number; eachRow: (visit: (cells: string[]) => void) => void }

/**
 * The header of a CSV, TSV or xlsx file and the rows under it that are not empty. The header
 * decides the separator, or the sheet of a workbook, and whatever is above it is a title.
 */
export async function readTable(
  bytes: Buffer,
  likeness: Likeness,
  mostRows: number
): Promise<Table> {
  const signature = bytes.toString('hex', 0, 4)
  if (signature === 'd0cf11e0') throw new Refusal('sheets.refusals.old_excel')
  const { headerIndex, eachRow } =
    signature === '504b0304' ? await workbookSource(bytes, likeness) : textSource(bytes, likeness)

  const rows: TableRow[] = []
  let number = 0
  eachRow((cells) => {
    if (number++ < headerIndex || cells.every((cell) => !cell.trim())) return
    if (rows.length > mostRows)
      throw new Refusal('sheets.refusals.too_many_rows', { limit: mostRows })
    rows.push({ number, cells: cells.map((cell) => withoutFormulaGuard(cell.trim())) })
  })
  return { header: rows[0], rows: rows.slice(1) }
}

/** A, B, … Z, AA, as a spreadsheet names the column at this index. */
export function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26))
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last
}

async function workbookSource(bytes: Buffer, likeness: Likeness): Promise<Source> {
  const sheets = await readWorkbook(bytes)
  const { gridIndex, headerIndex } = findHeader(sheets, likeness)
  return { headerIndex, eachRow: (visit) => sheets[gridIndex].forEach(visit) }
}

function textSource(bytes: Buffer, likeness: Likeness): Source {
  const decoded = Encoding.convert(bytes, { from: 'AUTO', to: 'UNICODE', type: 'string' })
  const text = decoded.replace(/\r{1,2}\n|\r/g, '\n')
  // Papa's fast mode would split the whole file just to preview it.
  const options = { newline: '\n', fastMode: false } as const
  const openings = SEPARATORS.map(
    (delimiter) =>
      Papa.parse<string[]>(text, { ...options, delimiter, preview: ROWS_SEARCHED_FOR_HEADER }).data
  )
  const { gridIndex, headerIndex } = findHeader(openings, likeness)

  const eachRow: Source['eachRow'] = (visit) => {
    let row = 0
    Papa.parse<string[]>(text, {
      ...options,
      delimiter: SEPARATORS[gridIndex],
      step({ data, errors }) {
        row++
        if (errors.length > 0) throw new Refusal('sheets.refusals.quotes', { row })
        visit(data)
      },
    })
  }
  return { headerIndex, eachRow }
}

/** The first of the rows that look most like a header, among several readings of a file. */
function findHeader(
  grids: string[][][],
  likeness: Likeness
): { gridIndex: number; headerIndex: number } {
  let best = { score: 0, gridIndex: 0, headerIndex: 0 }
  for (const [gridIndex, grid] of grids.entries()) {
    for (const [headerIndex, cells] of grid.slice(0, ROWS_SEARCHED_FOR_HEADER).entries()) {
      const score = likeness(cells.filter(Boolean))
      if (score > best.score) best = { score, gridIndex, headerIndex }
    }
  }
  if (best.score === 0) throw new Refusal('sheets.refusals.no_header')
  return best
}
