import { fanWeightOf, scoringOf, type Scoring } from '#models/scoring/scoring'
import ScoringChange from '#models/scoring/scoring_change'
import type VotingPeriod from '#models/voting_period'
import type PublicResults from '#queries/public_results'

/** How the winner is decided, and each change of that since voting or judging began. */
export type Decision = {
  scoring: Scoring | null
  fanWeight: number
  changes: (Pick<ScoringChange, 'createdAt' | 'reason'> & { from: number; to: number })[]
}

/** Null where the fan vote alone has always decided, which needs no telling. */
export async function decisionOf(period: VotingPeriod | null): Promise<Decision | null> {
  if (!period?.isScored && !period?.hasScoringChanges) return null
  const changes = period.hasScoringChanges ? await ScoringChange.of(period.id) : []
  return {
    scoring: scoringOf(period),
    fanWeight: fanWeightOf(period),
    changes: changes.map(({ createdAt, reason, oldScoring, newScoring }) => ({
      createdAt,
      reason,
      from: fanWeightOf({ scoring: oldScoring }),
      to: fanWeightOf({ scoring: newScoring }),
    })),
  }
}

/** The same, once for all the requests that share these results. */
export function sharedDecisionOf(results: PublicResults): Promise<Decision | null> {
  return results.common.remember('decision', () => decisionOf(results.period))
}
