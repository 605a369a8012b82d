import type { Column } from '#services/fraud/columns'
import { MINUTE, SECOND, type Finding, type Traffic } from '#services/fraud/traffic'

const TOLERANCE = SECOND / 4
const SHORTEST_STEP = SECOND
const LONGEST_STEP = 2 * MINUTE
const MOST_VOTES_BETWEEN = 15
const FEWEST_VOTES = 10
/** Chance makes such a run about once in e^30 tries. A million votes give some e^17 tries. */
const LEAST_SURPRISE = 30
/** Runs this close together are taken for one script that stumbled. */
const LONGEST_PAUSE = 10 * MINUTE

/** Runs of votes at equal intervals, picked out from among the other votes around them. */
export async function findMetronomes(traffic: Traffic): Promise<Finding[]> {
  const times = traffic.votes.at
  const taken = new Set<number>()
  const findings: Finding[] = []
  let lastEnd = -Infinity

  for (let first = 0; first < times.length; first++) {
    if (first % 256 === 0 && traffic.hasHadItsTurn) await traffic.letOthersRun()
    const run = taken.has(first) ? undefined : unlikelyRunFrom(first, times, taken)
    if (!run) continue

    const end = times[run.at(-1)!]
    if (times[first] - lastEnd > LONGEST_PAUSE) {
      const seconds = Math.round((end - times[first]) / (run.length - 1) / 100) / 10
      findings.push({ sign: 'metronome', ballots: [], facts: { seconds } })
    }
    lastEnd = Math.max(lastEnd, end)
    for (const place of run) {
      taken.add(place)
      findings.at(-1)!.ballots.push(traffic.ballotAt(place))
    }
  }
  return findings
}

function unlikelyRunFrom(first: number, times: Column, taken: Set<number>): number[] | undefined {
  const last = Math.min(first + 1 + MOST_VOTES_BETWEEN, times.length - 1)
  for (let second = first + 1; second <= last; second++) {
    const step = times[second] - times[first]
    if (step > LONGEST_STEP) return
    if (step < SHORTEST_STEP || taken.has(second)) continue

    const run = [first, second]
    for (let next; (next = nextBeat(run, times)) && !taken.has(next);) run.push(next)
    if (run.length >= FEWEST_VOTES && surpriseOf(run, times) >= LEAST_SURPRISE) return run
  }
}

/** The vote nearest to where the run's next beat falls, if it is near enough. */
function nextBeat(run: number[], times: Column): number | undefined {
  let place = run.at(-1)!
  const due = times[place] + (times[place] - times[run[0]]) / (run.length - 1)
  while (times[place + 1] < due) place++
  if (times[place + 1] - due < due - times[place]) place++
  return place > run.at(-1)! && Math.abs(times[place] - due) <= TOLERANCE ? place : undefined
}

/** In a crowd some vote falls on almost any beat, so a run counts for less the busier it was. */
function surpriseOf(run: number[], times: Column): number {
  const [first, last] = [run[0], run.at(-1)!]
  const rate = (last - first) / (times[last] - times[first])
  return -(run.length - 2) * Math.log(1 - Math.exp(-2 * TOLERANCE * rate))
}
