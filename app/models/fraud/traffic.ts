import { setImmediate } from 'node:timers/promises'

export const SECOND = 1000
export const MINUTE = 60 * SECOND
export const HOUR = 60 * MINUTE

/** A free vote. `at` is in epoch milliseconds, and `timeOfDay` in those since contest midnight. */
export type Ballot = { id: number; userId: number; at: number; timeOfDay: number }

/** An account's first sign-in. */
export type Arrival = { userId: number; network: string; at: number }

export type Sign = 'network' | 'clockwork' | 'procession' | 'metronome'

/** Votes that show one sign, and the figures that staff are told about it. */
export type Finding = { sign: Sign; ballots: Ballot[]; facts: Record<string, number> }

/** One candidate's free votes in time order, and the same votes by account. */
export class Traffic {
  readonly byAccount: Map<number, Ballot[]>

  #lastBreath = performance.now()

  constructor(readonly ballots: Ballot[]) {
    this.byAccount = Map.groupBy(ballots, ({ userId }) => userId)
  }

  /** A scan shares its process with the site, so long loops call `breathe` when this is true. */
  get isOutOfBreath(): boolean {
    return performance.now() - this.#lastBreath > 10
  }

  async breathe(): Promise<void> {
    await setImmediate()
    this.#lastBreath = performance.now()
  }
}
