export type Repeated = { times?: number | 'always' }

/** The ways in which the next calls to a sandboxed service will go wrong. */
export class FaultQueue<Fault extends Repeated> {
  #waiting: { fault: Fault; left: number }[] = []
  #cleared = Promise.withResolvers<void>()

  add(fault: Fault): void {
    this.#waiting.push({ fault, left: fault.times === 'always' ? Infinity : (fault.times ?? 1) })
  }

  /** Also cuts the calls that hang. */
  clear(): void {
    this.#waiting = []
    this.#cleared.resolve()
    this.#cleared = Promise.withResolvers()
  }

  untilCleared(): Promise<void> {
    return this.#cleared.promise
  }

  /** Uses up one turn of the first fault that strikes this call. */
  protected next(strikes: (fault: Fault) => boolean): Fault | undefined {
    const next = this.#waiting.find(({ fault, left }) => left && strikes(fault))
    if (next) next.left--
    return next?.fault
  }
}
