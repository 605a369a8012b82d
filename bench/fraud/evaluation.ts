import Detector from '#services/fraud/detector'
import { arrivalsFrom, Traffic } from '#services/fraud/traffic'
import { CANDIDATES, GeneratedTraffic } from './generated_traffic.js'
import { addCrowds, addFans } from './honest_fans.js'
import { EVASIVE_RINGS, PLAIN_RINGS, plantRings } from './planted_rings.js'

/** A ring is found when at least half of its votes are in some group. */
export type Score = {
  accounts: number
  flagged: number
  votes: number
  flaggedVotes: number
  rings: number
  found: number
}

export function generateMonth(seed: number, fans: number, copies: number): GeneratedTraffic {
  const month = new GeneratedTraffic(seed)
  addFans(month, fans)
  addCrowds(month)
  plantRings(month, { ...PLAIN_RINGS, ...EVASIVE_RINGS }, copies)
  return month
}

/** Runs the detector on a month, and adds how each kind of account fared to `scores`. */
export async function evaluate(
  month: GeneratedTraffic,
  scores = new Map<string, Score>()
): Promise<Map<string, Score>> {
  const detector = new Detector(await arrivalsFrom(month.arrivals()))
  const flaggedVotes = new Uint8Array(month.accounts.length)
  for (let candidate = 0; candidate < CANDIDATES; candidate++) {
    const traffic = await Traffic.of(month.ballotsFor(candidate))
    for (const { ballots } of await detector.examine(traffic)) {
      for (const { userId } of ballots) flaggedVotes[userId]++
    }
  }

  const { accounts } = month
  for (const ids of Map.groupBy(
    accounts.keys(),
    (id) => accounts[id].ring ?? accounts[id].kind
  ).values()) {
    const { kind, ring } = accounts[ids[0]]
    const votes = ids.reduce((sum, id) => sum + accounts[id].times.length, 0)
    const flagged = ids.reduce((sum, id) => sum + flaggedVotes[id], 0)
    const score = scores.get(kind) ?? {
      accounts: 0,
      flagged: 0,
      votes: 0,
      flaggedVotes: 0,
      rings: 0,
      found: 0,
    }
    scores.set(kind, score)

    score.accounts += ids.length
    score.flagged += ids.filter((id) => flaggedVotes[id]).length
    score.votes += votes
    score.flaggedVotes += flagged
    if (ring) score.rings++
    if (ring && flagged >= votes / 2) score.found++
  }
  return scores
}
