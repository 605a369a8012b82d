import { LinkedSets } from '#services/fraud/linked_sets'
import { MINUTE, type Finding, type Traffic } from '#services/fraud/traffic'

const LONGEST_GAP = 2 * MINUTE
const MOST_VOTES_BETWEEN = 20
const FEWEST_DAYS = 5
const LEAST_SHARE_OF_DAYS = 0.6
const PART_OF_DAY = 45 * MINUTE
const FEWEST_PARTS_OF_DAY = 4
/** Fewer may be a household that votes together. */
const FEWEST_ACCOUNTS = 6

/**
 * Accounts that vote one after another, day after day, as when one person works down a list. The
 * time of day has to vary, or strangers who share an alarm time would look the same.
 */
export async function findProcessions(traffic: Traffic): Promise<Finding[]> {
  const { byAccount } = traffic
  const linked = new LinkedSets<number>()

  for (const leader of byAccount.valuesFound(FEWEST_DAYS)) {
    const hers = byAccount.of(leader)
    for (const [follower, times] of followersOf(hers, traffic)) {
      if (times.length < FEWEST_DAYS) continue
      const days = Math.max(hers.length, byAccount.count(follower))
      const parts = new Set(times.map((time) => Math.floor(time / PART_OF_DAY)))
      if (times.length >= LEAST_SHARE_OF_DAYS * days && parts.size >= FEWEST_PARTS_OF_DAY) {
        linked.link(leader, follower)
      }
    }
    if (traffic.hasHadItsTurn) await traffic.letOthersRun()
  }

  return linked
    .sets()
    .filter((accounts) => accounts.length >= FEWEST_ACCOUNTS)
    .map((accounts) => {
      const votes = accounts.flatMap((userId) => traffic.ballotsOf(userId))
      const days = Math.round(votes.length / accounts.length)
      return { sign: 'procession', ballots: votes, facts: { days } }
    })
}

/** Who voted just after the votes at `places`, and at what times of day. */
function followersOf(places: number[], { votes }: Traffic): Map<number, number[]> {
  const { userId, at, timeOfDay } = votes
  const followers = new Map<number, number[]>()
  for (const place of places) {
    const end = Math.min(place + 2 + MOST_VOTES_BETWEEN, at.length)
    for (let next = place + 1; next < end && at[next] - at[place] <= LONGEST_GAP; next++) {
      const times = followers.get(userId[next])
      if (times) times.push(timeOfDay[next])
      else followers.set(userId[next], [timeOfDay[next]])
    }
  }
  return followers
}
