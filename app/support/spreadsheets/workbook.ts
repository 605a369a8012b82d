import { strFromU8, strToU8, zipSync } from 'fflate'
import readExcelFile from 'read-excel-file/universal'
import writeExcelFile from 'write-excel-file/node'
import Refusal from '#exceptions/refusal'
import { withoutFormulaGuard, type Cell } from '#support/spreadsheets/csv'
import { partsWithinLimits } from '#support/spreadsheets/workbook_limits'

export const WORKBOOK_CONTENT_TYPE =
  'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'

/** The cells of each of a workbook's sheets, as text. */
export async function readWorkbook(bytes: Buffer): Promise<{ name: string; rows: string[][] }[]> {
  try {
    const parts = partsWithinLimits(bytes)
    for (const name of Object.keys(parts).filter((it) => it.includes('worksheets/'))) {
      const xml = strFromU8(parts[name])
      // The reader would give `#N/A` as an empty cell, which clears a field. A CSV has it as text.
      parts[name] = strToU8(xml.replace(/(<(?:\w+:)?c\s(?:[^<>]*\s)?t=)"e"/g, '$1"str"'))
    }
    const sheets = await readExcelFile(new Blob([new Uint8Array(zipSync(parts, { level: 0 }))]))
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => row.map(textOf)),
    }))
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
  // Excel shows 15 digits, so a formula's 164.99999999999997 is 165 to whoever wrote it.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)))
  return cell === null || cell === undefined ? '' : String(cell)
}
