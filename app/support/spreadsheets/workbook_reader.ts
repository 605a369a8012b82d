// A thread that `readWorkbook` starts. It imports only packages, so it runs from source too.
import { parentPort, workerData } from 'node:worker_threads'
import { Range, ValueType, Workbook, type Cell, type Row } from '@cj-tech-master/excelts'
import { installChartSupport } from '@cj-tech-master/excelts/chart'
import { SaxParser } from '@cj-tech-master/excelts/xml'
import { strFromU8, Unzip, UnzipInflate, zipSync } from 'fflate'

const LARGEST_UNPACKED_BYTES = 64 * 1024 * 1024
const MOST_PARTS = 10_000
const MOST_CELLS = 5_000_000
const LAST_ROW_OF_EXCEL = 1_048_576
/** Deflate gives at most a thousand bytes for one, so a step passes the limit by 4 MB at most. */
const STEP_BYTES = 4096

/** They say nothing of values, and may each cover a million cells. */
const IGNORED_NODES = ['dataValidations', 'conditionalFormatting']

/** What a cell's text does not tell. */
export type CellNote = {
  link?: string
  /** A formula that was saved without its result. */
  isUncalculated?: boolean
  /** It continues a merged cell. From above it repeats that cell's text; from the left it is empty. */
  mergedWith?: 'above' | 'left'
}

/** `number` is the row's number as a spreadsheet shows it. `notes` go by the index of the cell. */
export type WorkbookRow = {
  number: number
  cells: string[]
  notes: Record<number, CellNote>
  isHidden?: boolean
}

export type WorkbookSheet = { name: string; rows: WorkbookRow[]; hiddenColumns: number[] }

class TooVast extends Error {
  name = 'TooVast'
}

/** The library makes an object of every cell that is merged or has a name. */
class BoundedWorkbook extends Workbook {
  get model(): Workbook['model'] {
    return super.model
  }

  set model(model: Workbook['model']) {
    for (const range of model.worksheets.flatMap((it) => it.mergeCells ?? [])) {
      countCells(new Range(range).count)
    }
    super.model = { ...model, definedNames: [] }
  }
}

let cellsSoFar = 0
let uncalculated: Set<string | undefined> | undefined

installChartSupport()
const parts = unpack(workerData)
const workbook = new BoundedWorkbook()
await workbook.xlsx.load(zipSync(parts, { level: 0 }), { ignoreNodes: IGNORED_NODES })
if (workbook.worksheets.length === 0) throw new Error('No sheets')
parentPort!.postMessage(visibleSheets())

function visibleSheets(): WorkbookSheet[] {
  return workbook.worksheets
    .filter(({ state }) => state !== 'hidden' && state !== 'veryHidden')
    .map((sheet) => {
      if (sheet.rowCount > LAST_ROW_OF_EXCEL) throw new TooVast()
      const rows: WorkbookRow[] = []
      sheet.eachRow((row) => void rows.push(rowOf(row)))
      const hiddenColumns = (sheet.columns ?? []).flatMap((it, index) => (it.hidden ? [index] : []))
      return { name: sheet.name, rows, hiddenColumns }
    })
}

function countCells(more: number): void {
  cellsSoFar += more
  if (!(cellsSoFar <= MOST_CELLS)) throw new TooVast()
}

/** The sizes that an archive states may be false, so this counts what comes out. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  const files = new Map<string, Uint8Array>()
  let [seen, unpacked] = [0, 0]

  const archive = new Unzip((part) => {
    seen++
    // Pictures and the like stay packed.
    if (!/\.(xml|rels|vml)$/.test(part.name)) return void files.set(part.name, new Uint8Array())
    const chunks: Uint8Array[] = []
    part.ondata = (error, chunk, isLast) => {
      if (error) throw error
      unpacked += chunk.length
      chunks.push(chunk)
      if (isLast) files.set(part.name, Buffer.concat(chunks.splice(0)))
    }
    part.start()
  })
  archive.register(UnzipInflate)

  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length)
    if (unpacked > LARGEST_UNPACKED_BYTES || seen > MOST_PARTS) throw new TooVast()
  }
  return Object.fromEntries(files)
}

function rowOf(row: Row): WorkbookRow {
  const cells: string[] = []
  const notes: WorkbookRow['notes'] = {}
  row.eachCell((cell, column) => {
    const note = noteOn(cell)
    cells[column - 1] = note?.mergedWith === 'left' ? '' : textOf(valueOf(cell.master))
    if (note) notes[column - 1] = note
  })
  countCells(cells.length)
  return {
    number: row.number,
    cells: Array.from(cells, (it) => it ?? ''),
    notes,
    isHidden: row.hidden,
  }
}

function noteOn(cell: Cell): CellNote | undefined {
  const { master } = cell
  if (master.col !== cell.col) return { mergedWith: 'left' }

  const note: CellNote = {}
  const link = master.hyperlink ?? /^HYPERLINK\("([^"]+)" *[,)]/i.exec(master.formula ?? '')?.[1]
  if (link) note.link = link
  else if (master.type === ValueType.Formula && isUncalculated(master)) note.isUncalculated = true
  if (master !== cell) note.mergedWith = 'above'
  return Object.keys(note).length > 0 ? note : undefined
}

function isUncalculated({ result, address }: Cell): boolean {
  // Some programs write 0 for every result, and ask Excel to calculate when it opens the file.
  if (result !== undefined) return result === 0 && Boolean(workbook.calcProperties.fullCalcOnLoad)
  uncalculated ??= formulasWithoutText()
  return uncalculated.has(address) || uncalculated.has(undefined)
}

/** The library gives no result for `""` either, which only the cell's type tells from having none. */
function formulasWithoutText(): Set<string | undefined> {
  const addresses = new Set<string | undefined>()
  for (const name of Object.keys(parts).filter(
    (it) => it.includes('worksheets/') && it.endsWith('.xml')
  )) {
    const parser = new SaxParser()
    let cell: { r?: string; t?: string; lacksText?: boolean } = {}
    parser.on('opentag', (tag) => {
      const kind = tag.name.split(':').at(-1)
      if (kind === 'c') cell = { ...tag.attributes }
      if (kind === 'f') cell.lacksText = true
      if (kind === 'v' && cell.t === 'str') cell.lacksText = false
    })
    parser.on('closetag', (tag) => {
      if (cell.lacksText && tag.name.split(':').at(-1) === 'c') addresses.add(cell.r)
    })
    parser.write(strFromU8(parts[name]))
  }
  return addresses
}

function valueOf(cell: Cell): unknown {
  return cell.type === ValueType.Formula ? cell.result : cell.value
}

function textOf(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '#NUM!'
  // Excel shows 15 digits, so a formula's 164.99999999999997 is 165 to whoever wrote it.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)))
  if (typeof value !== 'object' || !value) return String(value ?? '')

  const { richText, text, error } = value as Record<string, unknown>
  return Array.isArray(richText) ? richText.map(textOf).join('') : textOf(text ?? error)
}
