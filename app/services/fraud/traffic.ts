import { setImmediate } from 'node:timers/promises'
import type { Sign } from '#models/fraud/suspicion'
import { columnsOf, Places, type Columns, type Rows } from '#services/fraud/columns'

export const SECOND = 1000
export const MINUTE = 60 * SECOND
export const HOUR = 60 * MINUTE

/** A free vote. `at` is in epoch milliseconds, and `timeOfDay` in those since contest midnight. */
export type Ballot = { id: number; userId: number; at: number; timeOfDay: number }

/** An account's first sign-in. Networks are numbered from 0 or 1. */
export type Arrival = { userId: number; network: number; at: number }

export type Arrivals = Columns<Arrival>

/** `rows` are in time order. */
export function arrivalsFrom(rows: Rows<Arrival>): Promise<Arrivals> {
  return columnsOf(rows, { userId: Int32Array, network: Int32Array, at: Float64Array })
}

/** Votes that show one sign, and the figures that staff are told about it. */
export type Finding = { sign: Sign; ballots: Ballot[]; facts: Record<string, number> }

/** One candidate's free votes, which may be millions. A vote's place is its turn in time order. */
export class Traffic {
  readonly byAccount: Places

  #turnBeganAt = performance.now()

  /** `rows` are in time order. */
  static async of(rows: Rows<Ballot>): Promise<Traffic> {
    const types = {
      id: Float64Array,
      userId: Int32Array,
      at: Float64Array,
      timeOfDay: Float64Array,
    }
    return new Traffic(await columnsOf(rows, types))
  }

  private constructor(readonly votes: Columns<Ballot>) {
    this.byAccount = new Places(votes.userId)
  }

  ballotAt(place: number): Ballot {
    const { id, userId, at, timeOfDay } = this.votes
    return { id: id[place], userId: userId[place], at: at[place], timeOfDay: timeOfDay[place] }
  }

  ballotsOf(userId: number): Ballot[] {
    return this.byAccount.of(userId).map((place) => this.ballotAt(place))
  }

  /** A scan shares its process with the site, so long loops call `letOthersRun` when this is true. */
  get hasHadItsTurn(): boolean {
    return performance.now() - this.#turnBeganAt > 10
  }

  async letOthersRun(): Promise<void> {
    await setImmediate()
    this.#turnBeganAt = performance.now()
  }
}
