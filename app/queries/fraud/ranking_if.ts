import type { EntryTotals } from '#queries/ranking'
import { withRanks } from '#support/ranks'

type Place = { rank: number; votes: number }

export type Move = { candidateId: number; name: string; before: Place; after: Place }

/** The ranking as it would be if one candidate's total changed, beside the present one. */
export function rankingIf(
  rows: (EntryTotals & Place)[],
  changedId: number,
  change: number
): Move[] {
  const changed = rows.map((before) => ({
    before,
    votes: before.votes + (before.candidateId === changedId ? change : 0),
  }))
  return withRanks(changed).map(({ before, rank, votes }) => ({
    candidateId: before.candidateId,
    name: before.name,
    before: { rank: before.rank, votes: before.votes },
    after: { rank, votes },
  }))
}
