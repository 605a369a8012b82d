import { once } from 'node:events'
import { extname } from 'node:path'
import { Worker } from 'node:worker_threads'
import writeExcelFile from 'write-excel-file/node'
import Refusal from '#exceptions/refusal'
import { withoutFormulaGuard, type Cell } from '#support/spreadsheets/csv'
import type { WorkbookSheet } from '#support/spreadsheets/workbook_reader'

export const WORKBOOK_CONTENT_TYPE =
  'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'

const READER = new URL(`./workbook_reader${extname(import.meta.url)}`, import.meta.url)
const READER_HEAP_MB = 384
const READER_SECONDS = 60

/**
 * The sheets that a workbook shows. A few bytes can merge or name a billion cells, so they are read
 * in a thread with its own bounds on memory and time, which also leaves the server free for voters.
 */
export async function readWorkbook(bytes: Buffer): Promise<WorkbookSheet[]> {
  const resourceLimits = { maxOldGenerationSizeMb: READER_HEAP_MB }
  const reader = new Worker(READER, { workerData: bytes, resourceLimits, execArgv: [] })
  try {
    const signal = AbortSignal.timeout(READER_SECONDS * 1000)
    const [sheets] = await once(reader, 'message', { signal })
    return sheets
  } catch (error) {
    const { name, code } = error as NodeJS.ErrnoException
    const isVast =
      /TooVast|OutOfBounds/.test(name) ||
      code === 'ERR_WORKER_OUT_OF_MEMORY' ||
      code === 'ABORT_ERR'
    throw new Refusal(isVast ? 'sheets.refusals.vast' : 'sheets.refusals.unreadable')
  } finally {
    await reader.terminate()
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
