import i18nManager from '@adonisjs/i18n/services/main'
import Refusal from '#exceptions/refusal'
import type ScoreGrid from '#queries/scoring/score_grid'
import { columnHeaded, comparableHeading } from '#services/candidates/columns'
import type Findings from '#services/candidates/findings'
import Layout, { shortened } from '#services/candidates/layout'
import { refuseIfTooLarge } from '#services/candidates/sheet'
import { localized } from '#support/language/locale'
import type { Cell } from '#support/spreadsheets/csv'
import { readTable, type Table } from '#support/spreadsheets/table'

/** 500 candidates by 20 judges in 5 parts. */
const MOST_ROWS = 50_000

/** `name` is only there for people, and for catching a number that has slipped. */
const COLUMNS = ['number', 'name', 'part', 'judge', 'score'] as const

type Column = (typeof COLUMNS)[number]

const OWN_HEADINGS: Partial<Record<Column, string[]>> = {
  part: ['part', 'partkey', 'partname', '審査項目', '項目', '部門'],
  judge: ['judge', 'judgename', '審査員', '審査員名'],
  score: ['score', 'points', '点数', '得点', '採点', 'スコア', 'ポイント'],
}

export type ScoreRow = Record<Column, string> & { row: number }

/** The rows of a file of scores, as they are typed. */
export default class ScoreSheet {
  static async read(bytes: Buffer, findings: Findings): Promise<ScoreSheet> {
    refuseIfTooLarge(bytes.length)
    const table = await readTable(bytes, likenessToHeader, MOST_ROWS).catch((error) => {
      const lacksHeader = error.messageKey === 'sheets.refusals.no_header'
      throw lacksHeader ? new Refusal('season.import.no_header') : error
    })
    return new ScoreSheet(table, findings)
  }

  /** A row for every score that is due, holding those on record. It imports back unchanged. */
  static cellsOf(grid: ScoreGrid, locale: string): Cell[][] {
    const rows = grid.parts.flatMap((part) =>
      grid.scorersOf(part).flatMap((judge) =>
        grid.dueFrom(judge).map((her) => {
          const score = grid.scoreAt(part, judge, her)
          const [name, partName] = [her, part].map((it) => localized(it, 'name', locale))
          return [her.number, name, partName, judge?.name, score && score.hundredths / 100]
        })
      )
    )
    return [COLUMNS.map((it) => i18nManager.locale(locale).t(`season.columns.${it}`)), ...rows]
  }

  readonly rows: ScoreRow[]
  #layout: Layout<Column>

  private constructor(
    table: Table,
    private findings: Findings
  ) {
    const layout = new Layout(table, table.header.cells.map(scoreColumnHeaded), findings)
    this.#layout = layout
    layout.check()
    const all = table.rows
      .filter((row) => layout.admits(row))
      .map(({ number: row, cells }) => {
        const typed = COLUMNS.map((column) => [column, cells[layout.columns.indexOf(column)] ?? ''])
        return { row, ...Object.fromEntries(typed) } as ScoreRow
      })
    this.rows = all.filter(({ score }) => score)
    layout.warnOfRows(
      'no_score',
      all.filter(({ score }) => !score).map(({ row }) => row)
    )
  }

  /** Tells what is wrong with a cell. A sheet with no column of judges hears of it at the part. */
  problem(row: ScoreRow, column: Column, key: string, details: Refusal['details'] = {}): undefined {
    const { columns } = this.#layout
    const index = columns.indexOf(columns.includes(column) ? column : 'part')
    const message = this.findings.i18n.t(`season.import.problems.${key}`, {
      value: shortened(row[column]),
      ...details,
    })
    this.findings.problemSaying(this.#layout.placeAt(row.row, index), message)
  }
}

function scoreColumnHeaded(heading: string): Column | undefined {
  const plain = comparableHeading(heading)
  const asCandidates = columnHeaded(heading)
  return COLUMNS.find((it) => it === asCandidates || OWN_HEADINGS[it]?.includes(plain))
}

function likenessToHeader(cells: string[]): number {
  const columns = new Set(cells.map(scoreColumnHeaded).filter(Boolean))
  return columns.has('number') && columns.has('part') && columns.has('score') ? columns.size : 0
}
