import type { Part, Scoring } from '#models/scoring/scoring'
import Fraction from '#support/fraction'

const LEAST_DECIMALS = 3

/** A period without a scoring is ranked as if by this. */
const FAN_VOTE_ALONE: Scoring = {
  parts: [{ key: 'votes', name: '', kind: 'votes', weight: 100 }],
  tieBreak: [],
}

type Contender = { candidateId: number; divisionId: number | null; votes: number }
type Panelist = { id: number; parts: string[] | null; recusedFrom: number[] }
type Given = { candidateId: number; part: string; judgeId: number | null; hundredths: number }

type Terms = {
  id: number
  rule: 'place' | 'part' | 'division' | 'hand'
  place: number | null
  part: string | null
  divisionId: number | null
  candidateId: number | null
}

/** How she did in one part. The numbers are null until she has enough scores for them. */
export type PartResult = {
  part: Part
  /** The mean of her counted scores, her votes or her points. */
  figure: Fraction | null
  /** From 0 to 1. */
  share: Fraction | null
  /** Weight × share. */
  points: Fraction | null
  /** Each judge's score, lowest first. A recused judge's is left out. */
  marks: { judgeId: number; hundredths: number; isDropped: boolean }[]
}

/** She has no score and no rank while any part of hers has no share. */
export type Placing<Her, Title> = Her & {
  parts: PartResult[]
  score: Fraction | null
  /** Her score to the result's `decimals`. */
  shownScore: string | null
  rank: number | null
  divisionRank: number | null
  /**
   * Where others have just her score: who they are, and the part that parted her from the next of
   * them. `isShared` says that she still shares her rank with one.
   */
  tie: { candidateIds: number[]; brokenBy: Part | null; isShared: boolean } | null
  titles: Title[]
}

/** `too_few`: even with every judge of hers in, she would have none, or under three to drop from. */
export type Gap =
  | { kind: 'score'; part: string; candidateId: number; judgeId: number }
  | { kind: 'points' | 'too_few'; part: string; candidateId: number }
  | { kind: 'title'; titleId: number }

export type Tabulation<Her, Title> = {
  /** The best first. Those who tie keep the order in which they were given. */
  rows: Placing<Her, Title>[]
  /** Those who tie share a title, and one for a place that a tie skips has no holder. */
  awards: { title: Title; holders: Placing<Her, Title>[] }[]
  /** While anything is missing, the rest is provisional. */
  missing: Gap[]
  decimals: number
}

/** Works out a result in exact arithmetic, from those still standing and the scores that count. */
export function tabulate<Her extends Contender, Title extends Terms>(facts: {
  scoring: Scoring | null
  standing: Her[]
  judges: Panelist[]
  scores: Given[]
  titles: Title[]
}): Tabulation<Her, Title> {
  const { standing, judges, titles } = facts
  const { parts, tieBreak } = facts.scoring ?? FAN_VOTE_ALONE
  const missing: Gap[] = []
  const byPart = Map.groupBy(facts.scores, ({ part }) => part)
  const columns = parts.map((part) => {
    const given = Map.groupBy(byPart.get(part.key) ?? [], ({ candidateId }) => candidateId)
    if (part.kind !== 'judged') return againstHighest(part, standing, given, missing)
    const panel = judges.filter((judge) => !judge.parts || judge.parts.includes(part.key))
    return standing.map(({ candidateId }) =>
      judged(part, candidateId, panel, given.get(candidateId) ?? [], missing)
    )
  })

  const all = standing.map((her, index): Placing<Her, Title> => {
    const results = columns.map((column) => column[index])
    const score = results.reduce<Fraction | null>(
      (sum, { points }) => points && sum && sum.plus(points),
      Fraction.ZERO
    )
    const unplaced = { shownScore: null, rank: null, divisionRank: null, tie: null, titles: [] }
    return { ...her, parts: results, score, ...unplaced }
  })

  const deciders = tieBreak.map((key) => parts.findIndex((part) => part.key === key))
  const ranked = rank(
    all.filter(({ score }) => score),
    deciders
  )
  const decimals = decimalsFor(ranked.map(({ score }) => score!))
  for (const row of ranked) row.shownScore = row.score!.toFixed(decimals)

  const rows = [...ranked, ...all.filter(({ score }) => !score)]
  const awards = titles.map((title) => ({ title, holders: holdersOf(title, rows) }))
  for (const { title, holders } of awards) {
    for (const holder of holders) holder.titles.push(title)
    if (title.rule === 'hand' && !holders.length) missing.push({ kind: 'title', titleId: title.id })
  }
  return { rows, awards, missing, decimals }
}

function judged(
  part: Part,
  candidateId: number,
  panel: Panelist[],
  given: Given[],
  missing: Gap[]
): PartResult {
  const hers = panel.filter(({ recusedFrom }) => !recusedFrom.includes(candidateId))
  const marks: PartResult['marks'] = []
  for (const { id: judgeId } of hers) {
    const score = given.find((it) => it.judgeId === judgeId)
    if (score) marks.push({ judgeId, hundredths: score.hundredths, isDropped: false })
    else missing.push({ kind: 'score', part: part.key, candidateId, judgeId })
  }
  marks.sort((a, b) => a.hundredths - b.hundredths)

  const needed = part.dropHighAndLow ? 3 : 1
  if (hers.length < needed) missing.push({ kind: 'too_few', part: part.key, candidateId })
  if (marks.length < needed) return { part, figure: null, share: null, points: null, marks }

  if (part.dropHighAndLow) marks[0].isDropped = marks.at(-1)!.isDropped = true
  const counted = marks.filter(({ isDropped }) => !isDropped)
  const sum = counted.reduce((total, { hundredths }) => total + hundredths, 0)
  const figure = new Fraction(sum, counted.length * 100)
  const share = new Fraction(sum, counted.length * 100 * part.max!)
  return { part, figure, share, points: share.times(part.weight), marks }
}

function againstHighest(
  part: Part,
  standing: Contender[],
  given: Map<number, Given[]>,
  missing: Gap[]
): PartResult[] {
  const hundredths = standing.map(({ candidateId, votes }) =>
    part.kind === 'votes' ? votes * 100 : given.get(candidateId)?.[0].hundredths
  )
  const highest = hundredths.reduce<number>((most, hers) => Math.max(most, hers ?? 0), 0)
  return hundredths.map((hers, index) => {
    if (hers === undefined) {
      missing.push({ kind: 'points', part: part.key, candidateId: standing[index].candidateId })
      return { part, figure: null, share: null, points: null, marks: [] }
    }
    const share = new Fraction(hers, highest || 1)
    const figure = new Fraction(hers, 100)
    return { part, figure, share, points: share.times(part.weight), marks: [] }
  })
}

/** Sorts those who have a score, and fills in their ranks and ties. `deciders` index the parts. */
function rank<Row extends Placing<Contender, unknown>>(rows: Row[], deciders: number[]): Row[] {
  const inPart = (a: Row, b: Row, at: number) => b.parts[at].share!.compare(a.parts[at].share!)
  const decider = (a: Row, b: Row) => deciders.find((at) => inPart(a, b, at) !== 0)
  const sorted = rows.toSorted((a, b) => {
    const byScore = b.score!.compare(a.score!)
    const at = byScore ? undefined : decider(a, b)
    return at === undefined ? byScore : inPart(a, b, at)
  })

  let ahead = 0
  for (const level of Map.groupBy(sorted, ({ score }) => String(score)).values()) {
    const candidateIds = level.map(({ candidateId }) => candidateId)
    const splits = level.slice(1).map((row, index) => decider(level[index], row))
    for (const [index, row] of level.entries()) {
      const isLevelWithLast = index > 0 && splits[index - 1] === undefined
      row.rank = isLevelWithLast ? level[index - 1].rank : ahead + index + 1
      if (level.length === 1) continue
      const beside = splits.slice(Math.max(index - 1, 0), index + 1)
      const at = beside.findLast((split) => split !== undefined)
      const brokenBy = at === undefined ? null : row.parts[at].part
      row.tie = { candidateIds, brokenBy, isShared: beside.includes(undefined) }
    }
    ahead += level.length
  }

  for (const [divisionId, members] of Map.groupBy(sorted, (row) => row.divisionId)) {
    if (divisionId === null) continue
    for (const [index, row] of members.entries()) {
      const last = members[index - 1]
      row.divisionRank = last?.rank === row.rank ? last.divisionRank : index + 1
    }
  }
  return sorted
}

/** Three, or as many more as tell every two neighbours apart. */
function decimalsFor(sorted: Fraction[]): number {
  const distinct = sorted.filter((score, index) => index === 0 || score.compare(sorted[index - 1]))
  let decimals = LEAST_DECIMALS
  while (new Set(distinct.map((it) => it.toFixed(decimals))).size < distinct.length) decimals++
  return decimals
}

function holdersOf<Row extends Placing<Contender, unknown>>(title: Terms, rows: Row[]): Row[] {
  switch (title.rule) {
    case 'hand':
      return rows.filter(({ candidateId }) => candidateId === title.candidateId)
    case 'place':
      return rows.filter((row) => row.rank === title.place)
    case 'division':
      return rows.filter((row) => row.divisionId === title.divisionId && row.divisionRank === 1)
    case 'part': {
      const shares = rows.map((row) => row.parts.find((it) => it.part.key === title.part)?.share)
      const best = shares.reduce<Fraction>(
        (most, share) => (share && share.compare(most) > 0 ? share : most),
        Fraction.ZERO
      )
      return best.numerator ? rows.filter((_, index) => shares[index]?.compare(best) === 0) : []
    }
  }
}
