import { setTimeout as sleep } from 'node:timers/promises'
import pg from 'pg'
import logger from '@adonisjs/core/services/logger'
import { connection } from '#config/database'
import UnavailableException from '#exceptions/unavailable_exception'
import { databaseTimeout } from '#framework/database/timeouts'

const PROBE_EVERY_MS = 250

type Pool<T> = { acquire(): { promise: Promise<T>; reject(error: Error): void } }

type Waiter = { since: number }

/** Whether it is worth waiting for the database. Every limit here is a share of `databaseTimeout`. */
class Availability {
  /** From a probe that fails until one is answered. Meanwhile nobody waits for a connection. */
  isAway = false
  /** When a table last failed to grow for want of room. These two times are monotonic. */
  couldNotGrowAt = -Infinity
  /** No connection from before this is used again. */
  renewedAt = -Infinity
  #isProbing = false
  /** Oldest first. */
  #waiters = new Set<Waiter>()

  /** More is being asked than the pool gets through, so a newcomer would only lengthen the queue. */
  get isOverloaded(): boolean {
    if (this.#waiters.size === 0 || !databaseTimeout.ms) return false
    const [oldest] = this.#waiters
    return performance.now() - oldest.since > databaseTimeout.ms / 4
  }

  /**
   * Takes a place in the pool's queue, for `limitMs` at most. It stands in for Knex's own, which has
   * one limit for voters and jobs alike, and does not tell how long the queue has waited.
   */
  async connectionFrom<T>(pool: Pool<T>, limitMs: number): Promise<T> {
    if (this.isAway) throw new UnavailableException('The database does not answer')

    const turn = pool.acquire()
    const waiter = { since: performance.now() }
    const giveUp = () => turn.reject(new Error(`No free connection within ${limitMs} ms`))
    const timer = limitMs ? setTimeout(giveUp, limitMs) : undefined
    this.#waiters.add(waiter)
    try {
      return await turn.promise
    } catch (error: any) {
      this.doubt()
      throw new UnavailableException(error.message || error.code, { cause: error })
    } finally {
      this.#waiters.delete(waiter)
      clearTimeout(timer)
    }
  }

  renewConnections(): void {
    this.renewedAt = performance.now()
  }

  /** One failure may be one cut connection or one locked row, so the database itself is asked. */
  doubt(): void {
    if (this.#isProbing || !databaseTimeout.ms) return
    this.#isProbing = true
    void this.#probeUntilAnswered().finally(() => (this.#isProbing = false))
  }

  async #probeUntilAnswered(): Promise<void> {
    let error
    while ((error = await probe())) {
      if (!this.isAway) logger.error({ err: error }, 'The database is away')
      this.isAway = true
      await sleep(PROBE_EVERY_MS, null, { ref: false })
    }
    if (this.isAway) logger.warn('The database is back')
    this.isAway = false
    await sleep(PROBE_EVERY_MS, null, { ref: false })
  }
}

/** Past the pool, which may only be full. Gives what went wrong, if anything. */
async function probe(): Promise<unknown> {
  const limit = databaseTimeout.ms / 4
  const client = new pg.Client({
    ...connection,
    connectionTimeoutMillis: limit,
    query_timeout: limit,
  })
  try {
    await client.on('error', () => {}).connect()
    await client.query('select')
  } catch (error: any) {
    // A server with no room for one more connection still serves those that it has.
    if (error.code !== '53300') return error
  } finally {
    void client.end()
  }
}

export default new Availability()
