import type User from '#models/user'
import type { Ballot } from '#queries/ballot'
import type PublicResults from '#queries/public_results'
import type { Standing } from '#queries/public_results'

/** The candidate who had a fan's last free vote, if today's can go to her too. */
export async function lastChoiceOf(
  voter: User | undefined,
  ballot: Ballot,
  results: PublicResults
): Promise<Standing | undefined> {
  if (!voter || ballot.state !== 'ready') return
  const candidateId = await voter.lastCandidateId()
  const standing = candidateId ? results.find(candidateId) : undefined
  return standing?.entry.isWithdrawn ? undefined : standing
}
