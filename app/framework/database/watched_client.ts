import pg from 'pg'
import UnavailableException from '#exceptions/unavailable_exception'
import availability from '#framework/database/availability'
import { DISK_FULL, OUTAGE_CODES } from '#framework/database/error_codes'
import { databaseTimeout, statementLimitMs } from '#framework/database/timeouts'

type Callback = (error: Error | null, result?: pg.QueryResult) => void

/**
 * A connection that gives up on a slow statement, and tells an outage from a statement's own error.
 * pg's `query_timeout` leaves the statement running. Knex's `timeout()` is set query by query, and
 * cancels through the pool, which is then the very thing that is full.
 */
export default class WatchedClient extends pg.Client {
  declare processID: number
  declare secretKey: number
  #openedAt = performance.now()
  #breakage?: unknown

  /** Knex sets this when the connection breaks, and then never hands it out again. */
  set __knex__disposed(reason: unknown) {
    this.#breakage = reason
  }

  get __knex__disposed(): unknown {
    return this.#breakage ?? (this.#openedAt < availability.renewedAt ? 'Renewed' : undefined)
  }

  query(...args: any[]): any {
    const [statement, callback] = args as [pg.QueryConfig, Callback?]
    if (typeof callback !== 'function') return Reflect.apply(super.query, this, args)

    const limit = statementLimitMs()
    let timer = limit ? setTimeout(() => (timer = this.#giveUp(limit)), limit) : undefined
    return super.query(statement, (error, result) => {
      clearTimeout(timer)
      callback(error && this.#explain(error), result)
    })
  }

  /**
   * Hanging up alone would leave PostgreSQL waiting on, with its locks, while the next request took
   * another of its connections. `statement_timeout` is session state, and no use if it has frozen.
   */
  #giveUp(limit: number): NodeJS.Timeout {
    const reason = new Error(`No answer within ${limit} ms`)
    // The cancellation may arrive late, and must not strike someone else's statement.
    this.#breakage = reason
    this.#cancel(limit)
    availability.doubt()
    // PgBouncer passes a cancellation on only while the connection is still there.
    return setTimeout(() => this.connection.stream.destroy(reason), databaseTimeout.ms / 2)
  }

  #cancel(limit: number): void {
    const line: any = new pg.Connection()
    line.on('error', () => {}).on('connect', () => line.cancel(this.processID, this.secretKey))
    line.stream.setTimeout(limit, () => line.stream.destroy()).unref()
    if (this.host.startsWith('/')) line.connect(`${this.host}/.s.PGSQL.${this.port}`)
    else line.connect(this.port, this.host)
  }

  #explain(error: Error): Error {
    const isOutage =
      error instanceof pg.DatabaseError
        ? error.severity === 'FATAL' || OUTAGE_CODES.test(error.code ?? '')
        : this.#breakage
    if (!isOutage) return error

    const { code, routine } = error as pg.DatabaseError
    if (code !== DISK_FULL) {
      this.#breakage ??= error
      availability.doubt()
    } else if (routine?.includes('extend')) {
      availability.couldNotGrowAt = performance.now()
    }
    return new UnavailableException(error.message, { cause: error })
  }
}
