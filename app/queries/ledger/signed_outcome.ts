import db from '@adonisjs/lucid/services/db'
import type Title from '#models/scoring/title'
import type VotingPeriod from '#models/voting_period'
import type { Result } from '#queries/scoring/result'

/** `score` is `exact` as it is shown. Both are null where there is no scoring. */
export type SignedPlace = {
  candidate: number
  rank: number | null
  divisionRank: number | null
  score: string | null
  exact: string | null
}

export type SignedTitle = Pick<Title, 'name' | 'rule' | 'place' | 'part' | 'chosenBy'> & {
  division: number | null
  holders: number[]
}

/** What certification signs beside the totals. A plain fan vote has no places and no titles. */
export type SignedOutcome = { places?: SignedPlace[]; titles: SignedTitle[] }

/** Those who tie go by id, so that it owes nothing to an order that staff can change later. */
export function outcomeToSign({ scoring, rows, awards }: Result): SignedOutcome {
  const isPlain = !scoring && awards.length === 0 && rows.every(({ division }) => !division)
  if (isPlain) return { titles: [] }
  return {
    places: rows
      .toSorted((a, b) => a.rank! - b.rank! || a.candidateId - b.candidateId)
      .map(({ candidateId, rank, divisionRank, shownScore, score }) => ({
        candidate: candidateId,
        rank,
        divisionRank,
        score: scoring && shownScore,
        exact: scoring && String(score),
      })),
    titles: awards.map(({ title: { name, rule, place, part, divisionId, chosenBy }, holders }) => ({
      name,
      rule,
      place,
      part,
      division: divisionId,
      chosenBy,
      holders: holders.map(({ candidateId }) => candidateId).sort((a, b) => a - b),
    })),
  }
}

/** The same, as the ledger of a certified period has it. */
export async function outcomeAsSigned({ id }: VotingPeriod): Promise<SignedOutcome> {
  const entries = await db
    .from('ledger_entries')
    .where('period_id', id)
    .whereIn('kind', ['title', 'result'])
    .whereNull('receipt')
    .orderBy('position')
  const places = entries.find(({ kind }) => kind === 'result')?.details.places
  const titles = entries.filter(({ kind }) => kind === 'title').map(({ details }) => details)
  return { ...(places && { places }), titles }
}
