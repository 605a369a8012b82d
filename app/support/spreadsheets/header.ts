import Refusal from '#exceptions/refusal'
import type { WorkbookRow } from '#support/spreadsheets/workbook_reader'

export const ROWS_SEARCHED = 50

/** How much these headings look like the header: 0 for not at all. */
export type Likeness = (headings: string[]) => number

export type Header = { score: number; gridIndex: number; header: WorkbookRow }

/** The header of each of several readings of a file that has one, the likeliest first. */
export function headersIn(grids: WorkbookRow[][], likeness: Likeness): Header[] {
  const headers = grids.flatMap((grid, gridIndex) => {
    const opening = grid.filter(({ number }) => number <= ROWS_SEARCHED)
    const twoRows = opening.slice(1).map((row, index) => under(opening[index], row))
    return [...opening, ...twoRows]
      .map((header) => ({ header, gridIndex, score: likeness(header.cells.filter(Boolean)) }))
      .filter(({ score }) => score > 0)
      .sort(byScore)
      .slice(0, 1)
  })
  if (headers.length === 0) throw new Refusal('sheets.refusals.no_header')
  return headers.sort(byScore)
}

/** A header of two rows has a column's own heading in the lower one, or else only in the upper. */
function under(upper: WorkbookRow, lower: WorkbookRow): WorkbookRow {
  const length = Math.max(upper.cells.length, lower.cells.length)
  const cells = Array.from({ length }, (_, at) => lower.cells[at]?.trim() || upper.cells[at] || '')
  return { ...lower, cells }
}

function byScore(one: Header, other: Header): number {
  return other.score - one.score
}
