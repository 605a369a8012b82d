import type { DateTime } from 'luxon'
import type Refusal from '#exceptions/refusal'
import { VoterBarredException } from '#exceptions/voting'
import type User from '#models/user'
import Vote from '#models/vote'
import type VotingPeriod from '#models/voting_period'
import { contestDay, now } from '#support/time/clock'

export type Ballot =
  | { state: 'signed_out' | 'ready' }
  | { state: 'used'; nextAt: DateTime | null }
  | { state: 'refused'; refusal: Refusal }

/** Whether a reader can cast today's free vote, for pages to say before she tries. */
export async function ballotOf(voter: User | undefined, period: VotingPeriod): Promise<Ballot> {
  const time = now()
  const refusal = voter?.isBarred ? new VoterBarredException() : period.refusalAt(time)
  if (refusal) return { state: 'refused', refusal }
  if (!voter) return { state: 'signed_out' }
  if (!(await voter.hasVotedOn(contestDay(time)))) return { state: 'ready' }
  return { state: 'used', nextAt: Vote.nextFreeAt(time, period) }
}
