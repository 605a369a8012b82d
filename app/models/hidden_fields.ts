import Entry from '#models/entry'
import VotingPeriod from '#models/voting_period'
import type { Transaction } from '#support/database/transaction'

/** Those whose last round has a hidden result. To show which of them go on would tell it. */
export type HiddenField = { period: VotingPeriod; candidateIds: Set<number> }

/** Of the rounds before `next`. Those of an earlier contest do not count: nobody goes on from them. */
export async function hiddenFieldsBefore(
  next: VotingPeriod,
  client?: Transaction
): Promise<HiddenField[]> {
  const ran = await VotingPeriod.thatRan(client)
  const earlier = ran.filter(({ id }) => id !== next.id)
  const season = earlier.filter(({ contestName }) => contestName === earlier[0].contestName)
  if (!season.some((period) => period.hidesRanks)) return []

  const fields: HiddenField[] = []
  const seen = new Set<number>()
  for (const period of season) {
    const entries = await Entry.query({ client })
      .where('periodId', period.id)
      .whereHas('candidate', (candidate) => candidate.whereNull('takenDownAt'))
    const field = entries.filter((it) => !it.isWithdrawn && !seen.has(it.candidateId))
    for (const { candidateId } of entries) seen.add(candidateId)
    if (period.hidesRanks) {
      fields.push({ period, candidateIds: new Set(field.map((it) => it.candidateId)) })
    }
  }
  return fields
}
