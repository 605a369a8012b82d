import Papa from 'papaparse'
import Refusal from '#exceptions/refusal'
import { decoded } from '#support/language/decoding'
import { withoutFormulaGuard } from '#support/spreadsheets/csv'
import { readWorkbook } from '#support/spreadsheets/workbook'

const SEPARATORS = [',', '\t', ';', '|']
const ROWS_SEARCHED_FOR_HEADER = 50

/** `number` is the row's number as a spreadsheet shows it. */
export type TableRow = { number: number; cells: string[] }

export type Table = { header: TableRow; rows: TableRow[] }

/** How much a row looks like the header: 0 for not at all. */
type Likeness = (cells: string[]) => number

type Header = { score: number; gridIndex: number; headerIndex: number }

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
  const [best, ...others] = headersIn(
    sheets.map(({ rows }) => rows),
    likeness
  )
  const isFilled = ({ gridIndex, headerIndex }: Header) =>
    sheets[gridIndex].rows.some((cells, index) => index > headerIndex && cells.some(Boolean))

  // A filled-in example, or last year's list, looks just like the list itself.
  const [{ gridIndex, headerIndex } = best, rival] = [best, ...others]
    .filter(({ score }) => score === best.score)
    .filter(isFilled)
  const { name, rows } = sheets[gridIndex]
  if (rival) {
    throw new Refusal('sheets.refusals.two_sheets', { name, other: sheets[rival.gridIndex].name })
  }
  return { headerIndex, eachRow: (visit) => rows.forEach(visit) }
}

function textSource(bytes: Buffer, likeness: Likeness): Source {
  const text = decoded(bytes).replace(/\r{1,2}\n|\r/g, '\n')
  // Papa's fast mode would split the whole file just to preview it.
  const options = { newline: '\n', fastMode: false } as const
  const openings = SEPARATORS.map(
    (delimiter) =>
      Papa.parse<string[]>(text, { ...options, delimiter, preview: ROWS_SEARCHED_FOR_HEADER }).data
  )
  const [{ gridIndex, headerIndex }] = headersIn(openings, likeness)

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

/** The header of each of several readings of a file, the likeliest first. */
function headersIn(grids: string[][][], likeness: Likeness): Header[] {
  const headers = grids.map((grid, gridIndex) => {
    const opening = grid.slice(0, ROWS_SEARCHED_FOR_HEADER)
    const scores = opening.map((cells) => likeness(cells.filter(Boolean)))
    const score = Math.max(0, ...scores)
    return { score, gridIndex, headerIndex: scores.indexOf(score) }
  })
  if (!headers.some(({ score }) => score > 0)) throw new Refusal('sheets.refusals.no_header')
  return headers.sort((one, other) => other.score - one.score)
}
