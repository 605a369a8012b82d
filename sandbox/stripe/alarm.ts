const LONGEST_WAIT_MS = 3_600_000

/** Rings at the earliest time asked for, by a clock that may be stopped or moved. */
export class Alarm {
  #time = Infinity
  #timer?: NodeJS.Timeout

  constructor(
    private now: () => number,
    private ring: () => void
  ) {}

  setBy(time: number): void {
    if (time >= this.#time) return
    this.#time = time
    this.#wait()
  }

  /** Rings now if the time has come, which is how a jump of the clock is noticed. */
  check(): void {
    if (this.now() < this.#time) return
    this.clear()
    this.ring()
  }

  clear(): void {
    this.#time = Infinity
    clearTimeout(this.#timer)
  }

  #wait(): void {
    clearTimeout(this.#timer)
    const wake = (): void => (this.now() < this.#time ? this.#wait() : this.check())
    this.#timer = setTimeout(wake, Math.min(Math.max(this.#time - this.now(), 1), LONGEST_WAIT_MS))
    this.#timer.unref()
  }
}
