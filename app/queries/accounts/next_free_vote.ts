import type { DateTime } from 'luxon'
import type User from '#models/user'
import Vote from '#models/vote'
import VotingPeriod from '#models/voting_period'
import { contestDay, now } from '#support/time/clock'

export type NextFreeVote =
  | { state: 'ready' | 'barred' | 'paused' | 'closed' | 'spent' }
  | { state: 'upcoming' | 'used'; at: DateTime }

/** Whether she can vote free at this moment, and if not, when. `spent` is the period's last vote. */
export async function nextFreeVote(voter: User): Promise<NextFreeVote> {
  if (voter.isBarred) return { state: 'barred' }

  const time = now()
  const period = await VotingPeriod.active()
  if (!period || period.phaseAt(time) === 'closed') return { state: 'closed' }

  const opensAt = period.startsAt > time ? period.startsAt : time
  if (await voter.hasVotedOn(contestDay(opensAt))) {
    const at = Vote.nextFreeAt(opensAt, period)
    return at ? { state: 'used', at } : { state: 'spent' }
  }
  if (opensAt > time) return { state: 'upcoming', at: opensAt }
  return { state: period.pause === 'all' ? 'paused' : 'ready' }
}
