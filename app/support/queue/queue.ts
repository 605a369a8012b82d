import { fromKnex, PgBoss } from 'pg-boss'
import { fsImportAll } from '@adonisjs/core/helpers'
import app from '@adonisjs/core/services/app'
import logger from '@adonisjs/core/services/logger'
import { contestTimeZone, isLive } from '#config/app'
import { connection } from '#config/database'
import availability from '#framework/database/availability'
import { refuseInsideTransaction } from '#framework/database/forgotten_transactions'
import { databaseTimeout, withLongTimeout } from '#framework/database/timeouts'
import type { Transaction } from '#support/database/transaction'
import type { Job } from '#support/queue/job'

const HOUR = 3600
const WEEK = 7 * 24 * HOUR

/** A job whose server has died is freed after about twice this long. */
const HEARTBEAT_SECONDS = 10

/** For the queue's own statements, its upgrades among them. */
const STATEMENT_MS = 30_000

/** The jobs of app/jobs on pg-boss, which keeps them in the database's `pgboss` schema. */
export class Queue {
  #opening?: Promise<PgBoss>
  #timers: NodeJS.Timeout[] = []

  constructor(readonly jobs: Job<any>[]) {}

  static async ofAllJobs(): Promise<Queue> {
    return new Queue(Object.values(await fsImportAll(app.makeURL('app/jobs/'))))
  }

  /** The web server does this as it starts. A command must, before it enqueues in a transaction. */
  open(): Promise<PgBoss> {
    this.#opening ??= this.#connect().catch((error) => {
      this.#opening = undefined
      throw error
    })
    return this.#opening
  }

  /** Given a transaction, the job exists only if that commits. */
  async enqueue<Payload extends object | void>(
    job: { name: string; run(payload: Payload): unknown },
    payload: Payload,
    trx?: Transaction
  ): Promise<void> {
    if (!trx) refuseInsideTransaction(`The job ${job.name}`)
    const boss = await this.open()
    await boss.send(job.name, payload ?? {}, trx && { db: fromKnex(trx.knexClient) })
  }

  /** Runs jobs in this process from now on. `before` can fail each of them before it begins. */
  async work(before?: () => Promise<void>): Promise<void> {
    const boss = await this.open()
    for (const job of this.jobs) {
      const worker = await boss.work(
        job.name,
        { pollingIntervalSeconds: 5 },
        async ([{ data }]) => {
          const run = async () => {
            await before?.()
            await withLongTimeout(() => job.run(data))
          }
          await run().catch((error) => {
            logger.error({ err: error, job: job.name }, 'A job failed')
            // pg-boss stores what is thrown, and a database error can quote a whole row.
            throw new Error(`${error.name}: ${error.code ?? 'see the server log'}`)
          })
        }
      )
      if (job.everySeconds) this.#repeat(boss, job.name, job.everySeconds, worker)
      if (job.cron)
        await boss.schedule(job.name, job.cron, {}, { tz: contestTimeZone, missed: 'once' })
      else await boss.unschedule(job.name)
    }
  }

  async close(): Promise<void> {
    this.#timers.splice(0).forEach(clearInterval)
    const boss = await this.#opening?.catch(() => undefined)
    this.#opening = undefined
    await boss?.stop({ timeout: 3000 })
  }

  async #connect(): Promise<PgBoss> {
    refuseInsideTransaction('The opening of the job queue')
    const boss = new PgBoss({
      ...connection,
      // Or two connections that hang would stop every job of this server for good.
      ...(databaseTimeout.ms && {
        connectionTimeoutMillis: databaseTimeout.ms,
        query_timeout: STATEMENT_MS,
      }),
      max: 2,
      superviseIntervalSeconds: HEARTBEAT_SECONDS,
      monitorIntervalSeconds: HEARTBEAT_SECONDS,
      maintenanceIntervalSeconds: HOUR / 4,
      // The embedded database has no autovacuum to watch and cannot build an index concurrently.
      monitorVacuum: isLive,
      reindex: isLive,
    })
    boss.on('error', (error) => logger.error({ err: error }, 'The job queue failed'))
    try {
      await boss.start()
      for (const job of this.jobs) await this.#declare(boss, job)
      return boss
    } catch (error) {
      await boss.stop({ graceful: false })
      throw error
    }
  }

  async #declare(boss: PgBoss, { name, everySeconds, cron }: Job): Promise<void> {
    const recurs = Boolean(everySeconds || cron)
    const settings = {
      heartbeatSeconds: HEARTBEAT_SECONDS,
      expireInSeconds: 2 * HOUR,
      // The next turn of a frequent job is its retry.
      retryLimit: everySeconds ? 0 : 8,
      retryDelay: 5,
      retryBackoff: true,
      deleteAfterSeconds: everySeconds ? HOUR + everySeconds : WEEK,
    }
    await boss.createQueue(name, { ...settings, policy: recurs ? 'exclusive' : 'standard' })
    await boss.updateQueue(name, settings)
  }

  /** Every server offers the job, and pg-boss accepts one offer in each span of `seconds`. */
  #repeat(boss: PgBoss, name: string, seconds: number, worker: string): void {
    const offer = async (): Promise<void> => {
      if (availability.isAway) return
      try {
        if (await boss.send(name, {}, { singletonSeconds: seconds })) boss.notifyWorker(worker)
      } catch (error) {
        logger.error({ err: error, job: name }, 'A job could not be queued')
      }
    }
    this.#timers.push(setInterval(offer, Math.min(seconds / 2, 30) * 1000))
    void offer()
  }
}

let shared: Promise<Queue> | undefined

export function jobQueue(): Promise<Queue> {
  return (shared ??= Queue.ofAllJobs())
}
