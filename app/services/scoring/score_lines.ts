import Refusal from '#exceptions/refusal'
import type Judge from '#models/scoring/judge'
import Score from '#models/scoring/score'
import type { Part } from '#models/scoring/scoring'
import type { Runner } from '#queries/scoring/running_order'
import type ScoreGrid from '#queries/scoring/score_grid'
import type ScoreSheet from '#services/scoring/score_sheet'
import type { ScoreRow } from '#services/scoring/score_sheet'
import { comparableName } from '#support/language/names'
import { judgeNameValidator } from '#validators/judging'

/** What one row records. `judge` is a name, and `was` the score on record. */
export type ScoreLine = {
  candidate: Runner
  part: Part
  judge: string | null
  score: number
  was?: number
}

/** Matches a sheet's rows to a period's candidates, parts and judges. */
export default class ScoreLines {
  #runners: Map<number, Runner>
  #judges: Map<string, Judge>
  #judgeNames: Map<string, string>
  #firstRows = new Map<string, number>()

  constructor(
    private sheet: ScoreSheet,
    private grid: ScoreGrid
  ) {
    this.#runners = new Map(grid.runners.map((her) => [her.number, her]))
    this.#judges = new Map(grid.judges.map((judge) => [judge.name, judge]))
    this.#judgeNames = new Map(grid.judges.map(({ name }) => [comparableName(name), name]))
  }

  /** A row with a problem is left out, and told to the sheet. */
  async all(): Promise<ScoreLine[]> {
    const lines = []
    for (const row of this.sheet.rows) lines.push(await this.#lineOf(row))
    return lines.filter((line) => line !== undefined)
  }

  async #lineOf(row: ScoreRow): Promise<ScoreLine | undefined> {
    const [candidate, part] = [this.#candidateOf(row), this.#partOf(row)]
    if (!part) return
    const [judge, score] = [await this.#judgeOf(row, part), this.#scoreOf(row, part)]
    if (!candidate || judge === undefined || score === undefined) return

    const place = JSON.stringify([candidate.number, part.key, judge])
    const first = this.#firstRows.get(place)
    if (first) return this.sheet.problem(row, 'number', 'repeated', { first })
    this.#firstRows.set(place, row.row)

    const known = judge === null ? null : this.#judges.get(judge)
    if (known?.isRecusedFrom(candidate.candidateId))
      return this.sheet.problem(row, 'judge', 'recused')
    const was = known === undefined ? undefined : this.grid.scoreAt(part, known, candidate)
    return { candidate, part, judge, score, was: was && was.hundredths / 100 }
  }

  #candidateOf(row: ScoreRow): Runner | undefined {
    const digits = /^(?:no\.?|#)?(\d+)(?:\.0+|番)?$/.exec(comparableName(row.number))?.[1]
    const her = this.#runners.get(Number(digits))
    if (!her) return this.sheet.problem(row, 'number', 'candidate')
    if (!row.name || isCalled(her, row.name)) return her
    return this.sheet.problem(row, 'name', 'name', { number: her.number, name: her.name })
  }

  #partOf(row: ScoreRow): Part | undefined {
    const { parts } = this.grid
    const part =
      parts.find(({ name }) => name === row.part) ??
      parts.find((it) => isCalled(it, row.part)) ??
      parts.find(({ key }) => comparableName(key) === comparableName(row.part))
    const names = () => parts.map(({ name }) => name).join(', ')
    return part ?? this.sheet.problem(row, 'part', 'part', { names: names() })
  }

  async #judgeOf(row: ScoreRow, { kind }: Part): Promise<string | null | undefined> {
    if (kind === 'points') return row.judge ? this.sheet.problem(row, 'judge', 'no_judge') : null
    if (this.#judges.has(row.judge)) return row.judge
    const plain = comparableName(row.judge)
    if (!this.#judgeNames.has(plain)) {
      const [, typed] = await judgeNameValidator.tryValidate({ name: row.judge })
      if (!typed) return this.sheet.problem(row, 'judge', 'judge')
      this.#judgeNames.set(plain, typed.name)
    }
    return this.#judgeNames.get(plain)
  }

  /** A comma before one or two digits can only be a decimal one. */
  #scoreOf(row: ScoreRow, part: Part): number | undefined {
    const text = row.score
      .normalize('NFKC')
      .replace(/\s?点$/, '')
      .replace(/^(\d+),(\d{1,2})$/, '$1.$2')
    try {
      return Score.hundredthsOf(text, part) / 100
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      return this.sheet.problem(row, 'score', 'score', error.details)
    }
  }
}

function isCalled(
  { name, nameEn }: { name: string; nameEn?: string | null },
  typed: string
): boolean {
  return [name, nameEn].some((it) => it && comparableName(it) === comparableName(typed))
}
