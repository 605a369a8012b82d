import type Candidate from '#models/candidate'
import type Division from '#models/division'
import type Entry from '#models/entry'
import type { Part, Scoring } from '#models/scoring/scoring'
import type { PartResult } from '#models/scoring/tabulation'
import type Title from '#models/scoring/title'
import type PublicResults from '#queries/public_results'
import { resultOf } from '#queries/scoring/result'

/** What the public may know of her result. What is kept back is null. */
export type PublicPlacing = {
  entry: Entry
  candidate: Candidate
  division: Division | null
  rank: number | null
  divisionRank: number | null
  /** As text, to the decimals that tell neighbours apart. Null too where there is no scoring. */
  score: string | null
  /** Null too while her fan votes are kept back, since the other parts would give them away. */
  parts: Omit<PartResult, 'marks'>[] | null
  /** The part that parted her from another who is shown with the same score. */
  tieBrokenBy: Part | null
  titles: Title[]
}

export type PublicResult = {
  scoring: Scoring | null
  /** The places that are shown, best first, and then other holders of titles in display order. */
  rows: PublicPlacing[]
  /** The titles that someone holds, in the organiser's order. */
  awards: { title: Title; holders: PublicPlacing[] }[]
  /** Null if every place is shown. */
  placesShown: number | null
}

/** A period's certified result and titles as the public may see them: null until it may. */
export async function publicResultOf(results: PublicResults): Promise<PublicResult | null> {
  if (!results.period.showsResult) return null
  return results.common.remember('result', () => load(results.common))
}

async function load(results: PublicResults): Promise<PublicResult> {
  const { period } = results
  const { scoring, rows, awards } = await resultOf(period)
  const placesShown = period.resultPlacesShown
  const countsVotes = scoring?.parts.some(({ kind }) => kind === 'votes')
  const shown = new Set(
    rows.filter(({ rank }) => rank! <= (placesShown ?? Infinity)).map((it) => it.candidateId)
  )

  // Those who tie share one list of them all, which may be long.
  const ties = new Set(rows.flatMap(({ tie }) => (tie ? [tie.candidateIds] : [])))
  const shownTies = new Set(ties.values().filter((ids) => ids.every((id) => shown.has(id))))

  const placings = new Map<number, PublicPlacing>()
  for (const row of rows) {
    const standing = results.find(row.candidateId)
    const isShown = shown.has(row.candidateId)
    if (!standing || (!isShown && row.titles.length === 0)) continue

    const isScored = isShown && scoring
    const hasParts = isScored && (!countsVotes || standing.votes !== null)
    const isTieShown = hasParts && row.tie && shownTies.has(row.tie.candidateIds)
    placings.set(row.candidateId, {
      entry: standing.entry,
      candidate: standing.candidate,
      division: row.division,
      rank: isShown ? row.rank : null,
      divisionRank: isShown ? row.divisionRank : null,
      score: isScored ? row.shownScore : null,
      parts: hasParts ? row.parts.map(({ marks, ...part }) => part) : null,
      tieBrokenBy: isTieShown ? row.tie!.brokenBy : null,
      titles: row.titles,
    })
  }

  const listed = results.all
    .flatMap(({ candidate }) => placings.get(candidate.id) ?? [])
    .sort((a, b) => (a.rank ?? rows.length + 1) - (b.rank ?? rows.length + 1))
  return {
    scoring,
    rows: listed,
    awards: awards
      .map(({ title }) => ({ title, holders: listed.filter((it) => it.titles.includes(title)) }))
      .filter(({ holders }) => holders.length > 0),
    placesShown,
  }
}
