import { LinkedSets } from '#models/fraud/linked_sets'
import { MINUTE, type Ballot, type Finding, type Traffic } from '#models/fraud/traffic'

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
  const { ballots, byAccount } = traffic
  const places = Map.groupBy(ballots.keys(), (place) => ballots[place].userId)
  const linked = new LinkedSets<number>()

  for (const [leader, hers] of places) {
    if (hers.length < FEWEST_DAYS) continue
    for (const [follower, times] of followersOf(hers, ballots)) {
      if (times.length < FEWEST_DAYS) continue
      const days = Math.max(hers.length, byAccount.get(follower)!.length)
      const parts = new Set(times.map((time) => Math.floor(time / PART_OF_DAY)))
      if (times.length >= LEAST_SHARE_OF_DAYS * days && parts.size >= FEWEST_PARTS_OF_DAY) {
        linked.link(leader, follower)
      }
    }
    if (traffic.isOutOfBreath) await traffic.breathe()
  }

  return linked
    .sets()
    .filter((accounts) => accounts.length >= FEWEST_ACCOUNTS)
    .map((accounts) => {
      const votes = accounts.flatMap((userId) => byAccount.get(userId)!)
      const days = Math.round(votes.length / accounts.length)
      return { sign: 'procession', ballots: votes, facts: { days } }
    })
}

/** Who voted just after the votes at `places`, and at what times of day. */
function followersOf(places: number[], ballots: Ballot[]): Map<number, number[]> {
  const followers = new Map<number, number[]>()
  for (const place of places) {
    for (const { userId, at, timeOfDay } of ballots.slice(
      place + 1,
      place + 2 + MOST_VOTES_BETWEEN
    )) {
      if (at - ballots[place].at > LONGEST_GAP) break
      const times = followers.get(userId)
      if (times) times.push(timeOfDay)
      else followers.set(userId, [timeOfDay])
    }
  }
  return followers
}
