import FraudGroup from '#models/fraud/fraud_group'
import { rankingIf, type Move } from '#queries/fraud/ranking_if'
import Ranking from '#queries/ranking'

/** `move` is what voiding would do to its candidate: none if it is voided or she has withdrawn. */
export type GroupWithEffect = { group: FraudGroup; move?: Move }

/** Those that await review first, largest first. */
export async function groupsWithEffect(
  periodId: number,
  limit: number,
  offset: number
): Promise<GroupWithEffect[]> {
  const ranking = await new Ranking(periodId).rows()
  const groups = await FraudGroup.query()
    .where({ periodId })
    .preload('candidate')
    .orderByRaw(`status = 'open' desc, votes desc, id`)
    .limit(limit)
    .offset(offset)

  return groups.map((group) => {
    const moves =
      group.status === 'voided' ? [] : rankingIf(ranking, group.candidateId, -group.votes)
    return { group, move: moves.find(({ candidateId }) => candidateId === group.candidateId) }
  })
}
