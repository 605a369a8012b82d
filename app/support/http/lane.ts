import UnavailableException from '#exceptions/unavailable_exception'

export type LaneRules = { atOnce: number; share: number; patienceMs: number }

const CROWDED_OUT = new UnavailableException('Busy: signed-out requests are being turned away')

/** Work that takes longer is waiting for something, such as a lock, and gives up its place. */
const LONGEST_TURN_MS = 1000

/** The share of this much idle time is saved up, so that a lone reader does not wait. */
const SAVED_UP_MS = 2000

const LONGEST_REST_MS = 2000

/**
 * A queue in which clients take turns, so that one with many connections gets no more than one with a
 * single. Nobody is refused before she has waited, since a crawler would only ask again at once.
 */
export default class Lane {
  /** Who waits, by client, in the order of their turns. */
  #waiting = new Map<string, Set<() => void>>()
  #running = 0
  /** When the work done so far will have been made up for by rest. */
  #restsUntil = -Infinity
  #timer?: NodeJS.Timeout

  /** The share holds only while `isNeeded` says that others have use for the rest of the time. */
  constructor(
    private rules: LaneRules,
    private isNeeded: () => boolean
  ) {}

  /** `client` is asked for only if she has to wait. Work that is half done can be given all the patience. */
  async run<T>(
    client: () => string,
    work: () => Promise<T>,
    patienceMs = this.rules.patienceMs
  ): Promise<T> {
    if (this.#waiting.size === 0 && this.#hasRoom) this.#running++
    else await this.#wait(client(), patienceMs)

    const began = performance.now()
    let hasLeft = false
    const leave = (): void => {
      if (hasLeft) return
      hasLeft = true
      this.#running--
      this.#restAfter(began)
      this.#admit()
    }
    const overdue = setTimeout(leave, LONGEST_TURN_MS)
    try {
      return await work()
    } finally {
      clearTimeout(overdue)
      leave()
    }
  }

  get #hasRoom(): boolean {
    return this.#running < this.rules.atOnce && this.#restsUntil <= performance.now()
  }

  #wait(client: string, patienceMs: number): Promise<void> {
    const hers = this.#waiting.get(client) ?? new Set()
    const { promise, resolve, reject } = Promise.withResolvers<void>()
    const giveUp = (): void => {
      hers.delete(enter)
      if (hers.size === 0) this.#waiting.delete(client)
      reject(CROWDED_OUT)
    }
    const timer = patienceMs < Infinity ? setTimeout(giveUp, patienceMs) : undefined
    const enter = (): void => {
      clearTimeout(timer)
      resolve()
    }
    this.#waiting.set(client, hers.add(enter))
    this.#admit()
    return promise
  }

  #admit(): void {
    while (this.#waiting.size > 0 && this.#hasRoom) {
      const [[client, hers]] = this.#waiting
      const [enter] = hers
      hers.delete(enter)
      this.#waiting.delete(client)
      if (hers.size > 0) this.#waiting.set(client, hers)
      this.#running++
      enter()
    }
    if (this.#waiting.size === 0 || this.#running >= this.rules.atOnce) return
    clearTimeout(this.#timer)
    this.#timer = setTimeout(() => this.#admit(), this.#restsUntil - performance.now())
  }

  #restAfter(began: number): void {
    const { share } = this.rules
    if (share >= 1 || !this.isNeeded()) return
    const ended = performance.now()
    const from = Math.max(this.#restsUntil, began - SAVED_UP_MS)
    this.#restsUntil = Math.min(from + (ended - began) / share, ended + LONGEST_REST_MS)
  }
}
