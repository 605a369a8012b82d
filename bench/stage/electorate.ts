import { redirectsTo, type Ask, type Outcome } from '../drivers/exchange.js'
import { wrk } from '../drivers/wrk.js'
import type { Browser } from './sessions.js'

/** The leader, for whom everyone votes. */
export const CANDIDATE_PATH = '/candidates/1'

/** More than one process takes in a second. A faster one would end its turn early. */
const MOST_PER_SECOND = 12_000

export const returnsToCandidate = redirectsTo(CANDIDATE_PATH)

export function voteBy({ cookie, token }: Browser, page = CANDIDATE_PATH): Ask {
  return {
    path: `${page}/votes`,
    headers: { cookie },
    body: `_csrf=${token}&_submission=${token}`,
  }
}

type Roll = {
  /** The ids of those who have not voted today. */
  ids: number[]
  signIn: (id: number) => Browser
  /** Opens accounts when those run out, and gives their ids. */
  enrol: (count: number) => Promise<number[]>
}

/** Hands out each voter once, in no order, and counts the votes that were accepted. */
export default class Electorate {
  accepted = 0
  #ready: Browser[] = []

  constructor(private roll: Roll) {}

  /** Signs in this many beforehand, which would otherwise take time from the measurement. */
  async prepare(count: number): Promise<void> {
    const { ids, signIn, enrol } = this.roll
    const missing = Math.ceil(count) - this.#ready.length - ids.length
    if (missing > 0) for (const id of await enrol(missing)) ids.push(id)
    while (this.#ready.length < count) this.#ready.push(signIn(ids.pop()!))
  }

  next(): Browser {
    return this.#ready.pop()!
  }

  async voteFlatOut(folder: string, url: string, seconds: number): Promise<Outcome> {
    await this.prepare(seconds * MOST_PER_SECOND)
    const asks = this.#ready.map((voter) => voteBy(voter))
    const outcome = await wrk(folder, { url, asks, seconds, check: returnsToCandidate, once: true })
    this.#ready.splice(0, outcome.count)
    this.accepted += outcome.count - outcome.errors
    return outcome
  }
}
