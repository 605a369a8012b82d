import Division from '#models/division'
import Judge from '#models/scoring/judge'
import Score from '#models/scoring/score'
import { scoringOf, type Scoring } from '#models/scoring/scoring'
import { tabulate, type Placing, type Tabulation } from '#models/scoring/tabulation'
import Title from '#models/scoring/title'
import type VotingPeriod from '#models/voting_period'
import Ranking, { type EntryTotals } from '#queries/ranking'
import type { Transaction } from '#support/database/transaction'

type Contender = EntryTotals & { division: Division | null }

export type ResultRow = Placing<Contender, Title>

export type Result = Tabulation<Contender, Title> & {
  /** Null where the fan vote alone decides: show no score then. */
  scoring: Scoring | null
  judges: Judge[]
  divisions: Division[]
}

/**
 * A period's true result, revealed or not. Once it is certified, all that it rests on is frozen.
 * For owners, auditors and the stage: anything public goes through `publicResultOf`.
 */
export async function resultOf(period: VotingPeriod, trx?: Transaction): Promise<Result> {
  const scoring = scoringOf(period)
  const totals = await new Ranking(period.id, trx).totals()
  const divisions = await Division.of(period.id, trx)
  const judges = scoring ? await Judge.of(period.id, trx) : []
  const scores = scoring ? await Score.current({ periodId: period.id }, trx) : []
  const titles = await Title.of(period.id, trx)

  const standing = totals
    .filter(({ isWithdrawn }) => !isWithdrawn)
    .map((her) => ({ ...her, division: divisions.find(({ id }) => id === her.divisionId) ?? null }))
  return { scoring, judges, divisions, ...tabulate({ scoring, standing, judges, scores, titles }) }
}
