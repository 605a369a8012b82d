import { LRUCache } from 'lru-cache'
import { IANAZone } from 'luxon'

const DAY_MS = 86_400_000

/** Luxon asks `Intl` for the offset of every time that it makes. This asks once for a whole day. */
export default class RememberingZone extends IANAZone {
  #offsetAtStartOf = new LRUCache<number, number>({
    max: 4000,
    memoMethod: (day) => super.offset(day * DAY_MS),
  })

  offset(milliseconds: number): number {
    const day = Math.floor(milliseconds / DAY_MS)
    const offset = this.#offsetAtStartOf.memo(day)
    const clocksChange = offset !== this.#offsetAtStartOf.memo(day + 1)
    return clocksChange ? super.offset(milliseconds) : offset
  }
}
