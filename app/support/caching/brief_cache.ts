import { LRUCache } from 'lru-cache'
import caching from '#config/caching'
import { withUsualTimeout } from '#framework/database/timeouts'

type Slot<T> = { askedAt: number; isPending: boolean; value: Promise<T>; successor?: Slot<T> }

type Options<T> = {
  max: number
  /** A page is made by the request that asks for it, so only a query is ever renewed ahead. */
  lifetime?: 'queryMs' | 'pageMs'
  /** A bound on the answers' total size, beside that on their number. */
  room?: { bytes: number; of: (answer: T) => number }
}

/** An answer asked for this late in its life is renewed behind the asker, so that nobody waits. */
const RENEWED_AT = 0.85

/** Of an epoch time. If the system's clock is set back, what it has dated ages all the same. */
export function ageOf(time: number): number {
  return Math.abs(Date.now() - time)
}

/**
 * Remembers answers for a fraction of a second. Callers who ask while an answer is being worked out
 * share it, so an expiry costs one computation however many are waiting.
 *
 * Ages are counted from when the computation began, in real time rather than by the app's clock.
 */
export class BriefCache<T> {
  #slots: LRUCache<string, Slot<T>>
  #lifetime: 'queryMs' | 'pageMs'
  #sizeOf: (answer: T) => number

  constructor({ max, lifetime = 'queryMs', room }: Options<T>) {
    this.#slots = new LRUCache({ max, maxSize: max + (room?.bytes ?? 0) })
    this.#lifetime = lifetime
    this.#sizeOf = room?.of ?? (() => 0)
  }

  /** `after` (epoch ms) asks for an answer begun later than that, such as after her own vote. */
  get(key: string, compute: () => Promise<T>, after = 0): Promise<T> {
    const slot = this.#slots.get(key)
    if (!slot) return this.#refresh(key, compute)

    const age = ageOf(slot.askedAt) / caching[this.#lifetime]
    if (slot.askedAt > after && (age < 1 || slot.isPending)) {
      const isDue = age > RENEWED_AT && !slot.isPending && this.#lifetime === 'queryMs'
      if (isDue) slot.successor ??= this.#begin(key, compute)
      return slot.value
    }
    if (slot.successor) return this.#hold(key, slot.successor).get(key, compute, after)
    if (!slot.isPending) return this.#refresh(key, compute)

    // Too early for this caller: queue behind it, and share the next answer with the others who did.
    const next = () => {
      const newer = this.#slots.get(key)
      return newer && newer !== slot ? newer.value : this.#refresh(key, compute)
    }
    return slot.value.then(next, next)
  }

  #refresh(key: string, compute: () => Promise<T>): Promise<T> {
    const slot = this.#begin(key, compute)
    this.#hold(key, slot)
    return slot.value
  }

  #begin(key: string, compute: () => Promise<T>): Slot<T> {
    const slot = { askedAt: Date.now(), isPending: true, value: withUsualTimeout(compute) }
    slot.value.then(
      (answer) => {
        slot.isPending = false
        const held = this.#slots.peek(key)
        if (held === slot || held?.successor === slot) this.#hold(key, slot, this.#sizeOf(answer))
      },
      () => this.#slots.delete(key)
    )
    return slot
  }

  #hold(key: string, slot: Slot<T>, bytes = 0): this {
    // The cache notes a size only as an entry comes in.
    this.#slots.delete(key)
    this.#slots.set(key, slot, { size: 1 + bytes })
    return this
  }
}
