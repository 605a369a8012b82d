type Waiting<Item, Result> = { item: Item } & PromiseWithResolvers<Result>

/** Gives a result for each item, in order. A result may be a promise that fails for its item alone. */
type Work<Item, Result> = (items: Item[]) => Promise<(Result | Promise<Result>)[]>

/** While this many statements are out, newcomers wait for the next. */
const USUALLY_AT_ONCE = 1

/** A batch this large leaves at once, so that the database works while the app reads on. */
const ENOUGH = 32

/** Statements held up for longer, as by a lock, no longer keep the next one back. */
const LONGEST_WAIT_MS = 20

/**
 * Lets requests that arrive together share one statement. Nobody waits for company: a batch leaves
 * by the end of this turn of the event loop, and grows only while earlier ones are still out.
 */
export default class StatementBatcher<Item, Result> {
  #waiting: Waiting<Item, Result>[] = []
  #running = 0
  #timer?: NodeJS.Timeout

  constructor(private work: Work<Item, Result>) {}

  add(item: Item): Promise<Result> {
    const waiting = { item, ...Promise.withResolvers<Result>() }
    const size = this.#waiting.push(waiting)
    if (size === 1) this.#schedule()
    else if (size >= ENOUGH && this.#running < USUALLY_AT_ONCE) void this.#run()
    return waiting.promise
  }

  #schedule(): void {
    if (this.#running < USUALLY_AT_ONCE) setImmediate(() => this.#run())
    else this.#timer ??= setTimeout(() => this.#run(), LONGEST_WAIT_MS)
  }

  async #run(): Promise<void> {
    clearTimeout(this.#timer)
    this.#timer = undefined
    const batch = this.#waiting.splice(0)
    if (batch.length === 0) return

    this.#running++
    try {
      const results = await this.work(batch.map(({ item }) => item))
      batch.forEach(({ resolve }, at) => resolve(results[at]))
    } catch (error) {
      for (const { reject } of batch) reject(error)
    }
    this.#running--
    if (this.#waiting.length > 0) this.#schedule()
  }
}
