import { countAccounts, type Evidence, type Suspicion } from '#models/fraud/suspicion'
import { LinkedSets } from '#services/fraud/linked_sets'
import { findClockwork } from '#services/fraud/signs/clockwork'
import { findMetronomes } from '#services/fraud/signs/metronomes'
import { NetworkBursts } from '#services/fraud/signs/network_bursts'
import { findProcessions } from '#services/fraud/signs/processions'
import type { Arrivals, Finding, Traffic } from '#services/fraud/traffic'

/** Finds votes that look organised. It knows no database, so it can be tried on made-up traffic. */
export default class Detector {
  #networkBursts: NetworkBursts

  constructor(arrivals: Arrivals) {
    this.#networkBursts = new NetworkBursts(arrivals)
  }

  /** Findings that share an account become one. */
  async examine(traffic: Traffic): Promise<Suspicion[]> {
    const findings = [
      ...(await this.#networkBursts.find(traffic)),
      ...(await findClockwork(traffic)),
      ...(await findProcessions(traffic)),
      ...(await findMetronomes(traffic)),
    ]

    const linked = new LinkedSets<Finding | number>()
    for (const finding of findings) {
      for (const { userId } of finding.ballots) linked.link(finding, userId)
    }
    return [...Map.groupBy(findings, (finding) => linked.rootOf(finding)).values()].map(combine)
  }
}

function combine(findings: Finding[]): Suspicion {
  const evidence: Evidence = {}
  for (const [sign, cases] of Map.groupBy(findings, (finding) => finding.sign)) {
    const [{ ballots, facts }] = cases.sort((a, b) => b.ballots.length - a.ballots.length)
    evidence[sign] = { ...facts, accounts: countAccounts(ballots), cases: cases.length }
  }
  const byId = new Map(findings.flatMap(({ ballots }) => ballots.map((it) => [it.id, it])))
  return { ballots: [...byId.values()], evidence }
}
