import { IANAZone } from 'luxon'

const DAY_MS = 86_400_000

const MOST_DAYS = 4000

/** Luxon asks `Intl` for the offset of every time that it makes. This asks once for a whole day. */
export default class RememberingZone extends IANAZone {
  #offsets = new Map<number, number>()

  offset(milliseconds: number): number {
    const day = Math.floor(milliseconds / DAY_MS)
    const offset = this.#offsetAtStartOf(day)
    const clocksChange = offset !== this.#offsetAtStartOf(day + 1)
    return clocksChange ? super.offset(milliseconds) : offset
  }

  #offsetAtStartOf(day: number): number {
    if (this.#offsets.size > MOST_DAYS) this.#offsets.clear()
    if (!this.#offsets.has(day)) this.#offsets.set(day, super.offset(day * DAY_MS))
    return this.#offsets.get(day)!
  }
}
