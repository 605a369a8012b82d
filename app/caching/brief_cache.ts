import { LRUCache } from 'lru-cache'
import caching from '#config/caching'
import { impatiently } from '#app/database/patience'

type Slot<T> = { askedAt: number; isPending: boolean; value: Promise<T> }

type Options<T> = {
  max: number
  lifetime?: 'queryMs' | 'pageMs'
  /** A bound on the answers' total size, beside that on their number. */
  room?: { bytes: number; of: (answer: T) => number }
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
    this.#sizeOf = room?.of ?? (() => 0)
    this.#lifetime = lifetime
  }

  /** `after` (epoch ms) asks for an answer begun later than that, such as after her own vote. */
  get(key: string, compute: () => Promise<T>, after = 0): Promise<T> {
    const slot = this.#slots.get(key)
    if (!slot) return this.#refresh(key, compute)

    const isYoung = Date.now() - slot.askedAt < caching[this.#lifetime]
    if (slot.askedAt > after && (isYoung || slot.isPending)) return slot.value
    if (!slot.isPending) return this.#refresh(key, compute)

    // Too early for this caller: queue behind it, and share the next answer with the others who did.
    const next = () => {
      const newer = this.#slots.get(key)
      return newer && newer !== slot ? newer.value : this.#refresh(key, compute)
    }
    return slot.value.then(next, next)
  }

  #refresh(key: string, compute: () => Promise<T>): Promise<T> {
    const slot = { askedAt: Date.now(), isPending: true, value: impatiently(compute) }
    this.#slots.set(key, slot, { size: 1 })
    slot.value.then(
      (answer) => {
        slot.isPending = false
        if (this.#slots.peek(key) !== slot) return
        // The size of a slot is noted only as it enters.
        this.#slots.delete(key)
        this.#slots.set(key, slot, { size: 1 + this.#sizeOf(answer) })
      },
      () => this.#slots.delete(key)
    )
    return slot.value
  }
}
