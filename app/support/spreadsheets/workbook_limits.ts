import { Unzip, UnzipInflate } from 'fflate'
import Refusal from '#exceptions/refusal'

const LARGEST_UNPACKED_BYTES = 64 * 1024 * 1024
const MOST_PARTS = 10_000
const MOST_CELLS = 5_000_000
const LAST_ROW_OF_EXCEL = 1_048_576
/** Deflate gives at most a thousand bytes for one, so a step passes the limit by 4 MB at most. */
const STEP_BYTES = 4096

/**
 * A workbook's XML files. A few kilobytes can unpack to gigabytes, or name a cell so far out that the
 * grid fills memory. The sizes that an archive states may be false, so this counts what comes out.
 */
export function partsWithinLimits(bytes: Buffer): Record<string, Uint8Array> {
  const parts = unpack(bytes)
  const cells = [...parts.values()].reduce((sum, xml) => sum + cellsSpannedBy(xml), 0)
  if (cells > MOST_CELLS) throw vast()
  return Object.fromEntries(parts)
}

/** Pictures and the like stay packed. */
function unpack(bytes: Buffer): Map<string, Buffer> {
  const parts = new Map<string, Buffer>()
  let [seen, unpacked] = [0, 0]

  const archive = new Unzip((part) => {
    seen++
    if (!/\.(xml|rels)$/.test(part.name)) return
    const chunks: Uint8Array[] = []
    part.ondata = (error, chunk, isLast) => {
      if (error) throw error
      unpacked += chunk.length
      chunks.push(chunk)
      if (isLast) parts.set(part.name, Buffer.concat(chunks.splice(0)))
    }
    part.start()
  })
  archive.register(UnzipInflate)

  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length)
    if (unpacked > LARGEST_UNPACKED_BYTES || seen > MOST_PARTS) throw vast()
  }
  return parts
}

function cellsSpannedBy(xml: Buffer): number {
  let [width, height, lastRow] = [0, 0, 0]
  for (const [tag] of xml.toString('latin1').matchAll(/<(?:[\w.-]+:)?(?:c|row)\s[^<]*/g)) {
    for (const [, address] of tag.matchAll(/[\s:"']r\s*=\s*["']([^"']*)/g)) {
      const [, letters, row] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? []
      if (!(Number(row) <= LAST_ROW_OF_EXCEL)) throw vast()
      lastRow = Math.max(lastRow, Number(row))
      if (!letters || tag.trimEnd().endsWith('/>')) continue
      const column = [...letters].reduce((sum, it) => sum * 26 + it.charCodeAt(0) - 64, 0)
      width = Math.max(width, column)
      height = Math.max(height, Number(row))
    }
  }
  // The reader also makes a row for each empty one, down to the last that is named.
  return Math.max(width * height, lastRow)
}

function vast(): Refusal {
  return new Refusal('sheets.refusals.vast')
}
