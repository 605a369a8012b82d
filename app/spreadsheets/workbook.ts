import { strFromU8, unzipSync } from 'fflate'
import readExcelFile from 'read-excel-file/universal'
import writeExcelFile from 'write-excel-file/node'
import { withoutFormulaGuard, type Cell } from '#app/spreadsheets/csv'
import Refusal from '#exceptions/refusal'

export const WORKBOOK_CONTENT_TYPE =
  'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'

const LARGEST_UNPACKED_MB = 64
const MOST_CELLS = 5_000_000
const LAST_ROW_OF_EXCEL = 1_048_576

/** The cells of each of a workbook's sheets, as text. */
export async function readWorkbook(bytes: Buffer): Promise<string[][][]> {
  try {
    refuseIfVast(bytes)
    const sheets = await readExcelFile(new Blob([new Uint8Array(bytes)]))
    return sheets.map(({ data }) => data.map((row) => row.map(textOf)))
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('sheets.refusals.unreadable')
  }
}

/** One sheet, whose first row is a header. Text is typed as text, so no formula can come of it. */
export function workbookFile([header, ...rows]: Cell[][]): Promise<Buffer> {
  const cells = [
    header.map((value) => ({ value: String(value), fontWeight: 'bold' as const })),
    ...rows.map((row) => row.map(workbookCell)),
  ]
  const columns = header.map(() => ({ width: 20 }))
  return writeExcelFile(cells, { columns, stickyRowsCount: 1 }).toBuffer()
}

function workbookCell(value: Cell) {
  if (typeof value !== 'string') return value ?? null
  // Readers undo a guard and `_x0041_` escapes, so text that only looks like them is marked.
  const guarded = withoutFormulaGuard(value) === value ? value : `'${value}`
  return { value: guarded.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_'), wrap: true }
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10)
  return cell === null || cell === undefined ? '' : String(cell)
}

/** A few kilobytes can unpack to gigabytes, or name a cell so far out that the grid fills memory. */
function refuseIfVast(bytes: Buffer): void {
  const vast = new Refusal('sheets.refusals.vast')
  let unpacked = 0
  const worksheets = unzipSync(bytes, {
    filter({ name, originalSize }) {
      unpacked += originalSize
      if (unpacked > LARGEST_UNPACKED_MB * 1024 * 1024) throw vast
      return name.includes('worksheets/')
    },
  })

  let cells = 0
  for (const xml of Object.values(worksheets)) {
    let [width, height] = [0, 0]
    const addresses = /<(?:\w+:)?(?:c|row)\s(?:[^<>]*\s)?r="([A-Z]*)(\d+)"[^<>]*?(\/?)>/g
    for (const [, letters, row, isEmpty] of strFromU8(xml).matchAll(addresses)) {
      if (Number(row) > LAST_ROW_OF_EXCEL) throw vast
      if (isEmpty || !letters) continue
      const column = [...letters].reduce((sum, it) => sum * 26 + it.charCodeAt(0) - 64, 0)
      width = Math.max(width, column)
      height = Math.max(height, Number(row))
    }
    cells += width * height
  }
  if (cells > MOST_CELLS) throw vast
}
