import { Places } from '#services/fraud/columns'
import { HOUR, MINUTE, type Arrivals, type Finding, type Traffic } from '#services/fraud/traffic'

const WINDOWS = [10 * MINUTE, HOUR, 6 * HOUR, 24 * HOUR, 72 * HOUR]
const FEWEST_ACCOUNTS = 10
const LEAST_TIMES_EXPECTED = 3
/** A log-likelihood ratio: chance does this about once in e^18, or 65 million, windows. */
const LEAST_SURPRISE = 18
/** Imagined arrivals from elsewhere, so that the first few of a contest do not define "usual". */
const PRIOR_ARRIVALS = 50

/** `place` is her position among all of the candidate's supporters, by arrival. */
type Placed = { userId: number; at: number; place: number }
type Burst = { from: number; accounts: number; expected: number; surprise: number }

/**
 * Many of a candidate's new supporters from one network in a short time. A carrier's address always
 * brings many, and a post by the candidate brings many from everywhere, so the measure is the
 * network's share of her new supporters against its share of all other arrivals.
 */
export class NetworkBursts {
  #byNetwork: Places

  /** `arrivals` are everyone's. */
  constructor(private arrivals: Arrivals) {
    this.#byNetwork = new Places(arrivals.network)
  }

  async find(traffic: Traffic): Promise<Finding[]> {
    const { userId: userIds, network: networks, at: times } = this.arrivals
    const supporters = this.#arrivalsOfSupporters(traffic)
    const byNetwork = new Places(supporters.map((arrival) => networks[arrival]))
    const findings: Finding[] = []

    for (const network of byNetwork.valuesFound(FEWEST_ACCOUNTS)) {
      const left = byNetwork.of(network).map((place) => {
        const arrival = supporters[place]
        return { userId: userIds[arrival], at: times[arrival], place }
      })
      let total = this.#byNetwork.count(network)
      for (let burst; (burst = this.#sharpestBurst(left, total)); total -= burst.accounts) {
        const members = left.splice(burst.from, burst.accounts)
        findings.push({
          sign: 'network',
          ballots: members.flatMap(({ userId }) => traffic.ballotsOf(userId)),
          facts: {
            expected: Math.round(burst.expected),
            minutes: Math.ceil((members.at(-1)!.at - members[0].at + 1) / MINUTE),
          },
        })
      }
      if (traffic.hasHadItsTurn) await traffic.letOthersRun()
    }
    return findings
  }

  /** Their places among all arrivals. */
  #arrivalsOfSupporters({ byAccount }: Traffic): Int32Array<ArrayBuffer> {
    const found = new Int32Array(this.arrivals.at.length)
    let count = 0
    this.arrivals.userId.forEach((userId, arrival) => {
      if (byAccount.count(userId) > 0) found[count++] = arrival
    })
    return found.subarray(0, count)
  }

  #sharpestBurst(members: Placed[], networkTotal: number): Burst | undefined {
    let sharpest: Burst | undefined
    for (const window of WINDOWS) {
      for (let from = 0, to = FEWEST_ACCOUNTS - 1; to < members.length; to++) {
        while (members[to].at - members[from].at > window) from++
        const accounts = to - from + 1
        const fromAnywhere = members[to].place - members[from].place + 1
        const usualShare =
          (networkTotal - accounts + 1) / (this.arrivals.at.length - fromAnywhere + PRIOR_ARRIVALS)
        const expected = usualShare * fromAnywhere
        if (accounts < Math.max(FEWEST_ACCOUNTS, LEAST_TIMES_EXPECTED * expected)) continue

        const surprise = accounts * Math.log(accounts / expected) - (accounts - expected)
        if (surprise > (sharpest?.surprise ?? LEAST_SURPRISE))
          sharpest = { from, accounts, expected, surprise }
      }
    }
    return sharpest
  }
}
