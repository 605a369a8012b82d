import { Readable } from 'node:stream'
import Papa from 'papaparse'

export type Cell = string | number | boolean | null | undefined

export const CSV_CONTENT_TYPE = 'text/csv; charset=utf-8'

/** Without it, Excel in Japan reads a CSV as Shift_JIS. */
const BOM = '\uFEFF'

/** What a spreadsheet would run. Apostrophes before it count too, so that the guard can be undone. */
const FORMULA = /^'*[=+\-@\t\r＝＋－＠]/

const CHUNK_LENGTH = 64 * 1024

/** A whole file for Excel. */
export function csvFile(rows: Cell[][]): string {
  return BOM + rows.map(csvLine).join('')
}

/** A file for Excel that reads its rows only as fast as it is itself read. */
export function csvStream(
  header: Cell[],
  rows: AsyncIterable<Cell[]> | Iterable<Cell[]>
): Readable {
  async function* chunks(): AsyncGenerator<string> {
    let chunk = BOM + csvLine(header)
    for await (const row of rows) {
      chunk += csvLine(row)
      if (chunk.length < CHUNK_LENGTH) continue
      yield chunk
      chunk = ''
    }
    if (chunk) yield chunk
  }
  return Readable.from(chunks())
}

/** One row and its CRLF. Text that looks like a formula gets an apostrophe; numbers stay numbers. */
export function csvLine(cells: Cell[]): string {
  return `${Papa.unparse([cells], { escapeFormulae: FORMULA })}\r\n`
}

/** The text that `csvLine` was given for a cell. */
export function withoutFormulaGuard(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text
}
