import { seededRandom, type Random } from '#database/demo/random'
import { HOUR, MINUTE, SECOND, type Arrival, type Ballot } from '#services/fraud/traffic'

export const DAY = 24 * HOUR
export const DAYS = 30
export const CANDIDATES = 10
const START = Date.parse('2026-04-01T00:00:00+09:00')

/** The one address that a mobile carrier puts its phones behind. */
export const CARRIER = 'carrier'

/** How busy each hour of the day is. */
const HOURLY = [5, 3, 1, 1, 1, 1, 3, 6, 7, 5, 4, 5, 9, 6, 4, 4, 5, 6, 8, 9, 10, 12, 11, 8]

/** `times` are milliseconds from the start. Her first sign-in is just before the first of them. */
export type Account = {
  kind: string
  ring?: string
  network: string
  candidate: number
  times: number[]
}

/** A month of made-up voting. The same seed always gives the same month. */
export class GeneratedTraffic {
  readonly accounts: Account[] = []
  readonly random: Random

  constructor(seed: number) {
    this.random = seededRandom(seed)
  }

  between(low: number, high: number): number {
    return low + this.random() * (high - low)
  }

  below(limit: number): number {
    return Math.floor(this.random() * limit)
  }

  weighted(weights: number[]): number {
    let left = this.random() * weights.reduce((sum, weight) => sum + weight)
    return weights.findIndex((weight) => (left -= weight) <= 0)
  }

  /** How long a person takes to react: log-normal, so usually near `median` and sometimes far more. */
  delay(median: number): number {
    const normal = Math.sqrt(-2 * Math.log(this.random())) * Math.cos(2 * Math.PI * this.random())
    return median * Math.exp(0.8 * normal)
  }

  timeOfDay(): number {
    return (this.weighted(HOURLY) + this.random()) * HOUR
  }

  homeNetwork(): string {
    return `home ${this.below(20_000)}`
  }

  /** A vote at `first`, then on each later day with probability `loyalty`. */
  daily(first: number, loyalty: number, timeOn: (day: number) => number): number[] {
    const times = [first]
    for (let day = Math.floor(first / DAY) + 1; day < DAYS; day++) {
      if (this.random() < loyalty) times.push(day * DAY + timeOn(day))
    }
    return times
  }

  /** Keeps to the rules: one vote a day, within the month. */
  add(account: Account): void {
    const byDay = new Map(account.times.map((time) => [Math.floor(time / DAY), Math.round(time)]))
    const times = [...byDay.values()].filter((time) => time >= 0 && time < DAYS * DAY - SECOND)
    if (times.length) this.accounts.push({ ...account, times })
  }

  /** An account's id is its place in `accounts`. */
  arrivals(): Arrival[] {
    const names = new Set(this.accounts.map(({ network }) => network))
    const numbers = new Map([...names].map((name, number) => [name, number]))
    return this.accounts
      .map(({ network, times }, userId) => ({
        userId,
        network: numbers.get(network)!,
        at: START + times[0] - MINUTE / 4,
      }))
      .sort((a, b) => a.at - b.at)
  }

  ballotsFor(candidate: number): Ballot[] {
    const ballotsOf = ({ times }: Account, userId: number) =>
      times.map((time, index) => ({
        id: userId * DAYS + index,
        userId,
        at: START + time,
        timeOfDay: time % DAY,
      }))
    return this.accounts
      .flatMap((account, userId) =>
        account.candidate === candidate ? ballotsOf(account, userId) : []
      )
      .sort((a, b) => a.at - b.at)
  }
}
