import pg from 'pg'
import UnavailableException from '#exceptions/unavailable_exception'
import availability from '#framework/database/availability'
import { databaseTimeout, statementLimitMs } from '#framework/database/timeouts'

/** Connection lost, out of resources, shut down or cancelled, and read-only after a failover. */
const OUTAGE_CODES = /^(08|53|57|25006)/

type Callback = (error: Error | null, result?: pg.QueryResult) => void

/**
 * A connection that gives up on a slow statement, and tells an outage from a statement's own error.
 * pg's `query_timeout` leaves the statement running. Knex's `timeout()` is set query by query, and
 * cancels through the pool, which is then the very thing that is full.
 */
export default class WatchedClient extends pg.Client {
  declare processID: number
  declare secretKey: number
  /** Knex sets this when the connection breaks, and then never hands it out again. */
  declare __knex__disposed?: unknown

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
    this.__knex__disposed = reason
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
        : this.__knex__disposed
    if (!isOutage) return error

    this.__knex__disposed ||= error
    availability.doubt()
    return new UnavailableException(error.message, { cause: error })
  }
}
