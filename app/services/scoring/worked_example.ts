import { tabulate, type PartResult } from '#models/scoring/tabulation'
import type { PartRow } from '#services/scoring/scoring_form'

/** What four judges give her, in hundredths of the top score. */
const MARKS = [60, 80, 90, 90]
const HERS = { votes: 600, points: 4500 }
const HIGHEST = { votes: 1000, points: 5000 }

type Example = {
  parts: PartResult[]
  score: string | null
  weights: number
  highest: typeof HIGHEST
  deciders: PartRow[]
}

/** An imaginary candidate's score under these parts, by the arithmetic of the real result. */
export function workedExample(rows: PartRow[]): Example {
  const parts = rows.map((row, index) => ({ ...row, key: String(index), max: row.max ?? 10 }))
  const given = (
    part: string,
    candidateId: number,
    hundredths: number,
    judgeId: number | null
  ) => ({
    part,
    candidateId,
    hundredths,
    judgeId,
  })
  const { rows: placings } = tabulate({
    scoring: { parts, tieBreak: [] },
    standing: [HERS, HIGHEST].map(({ votes }, candidateId) => ({
      candidateId,
      votes,
      divisionId: null,
    })),
    judges: MARKS.map((_, id) => ({ id, parts: null, recusedFrom: [] })),
    scores: parts.flatMap(({ key, kind, max }) =>
      kind === 'judged'
        ? MARKS.map((mark, judgeId) => given(key, 0, mark * max, judgeId))
        : [HERS, HIGHEST].map(({ points }, candidateId) =>
            given(key, candidateId, points * 100, null)
          )
    ),
    titles: [],
  })
  const her = placings.find(({ candidateId }) => candidateId === 0)!
  return {
    parts: her.parts,
    score: her.shownScore,
    weights: rows.reduce((sum, { weight }) => sum + weight, 0),
    highest: HIGHEST,
    deciders: rows.filter(({ tie }) => tie).sort((a, b) => a.tie! - b.tie!),
  }
}
