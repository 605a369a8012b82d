import pg from 'pg'
import type { ApplicationService } from '@adonisjs/core/types'
import { isLive } from '#config/app'
import { refuseForgottenTransactions } from '#framework/database/forgotten_transactions'
import { makeTransactionsStrict } from '#framework/database/strict_transactions'
import { databaseTimeout, statementLimitMs } from '#framework/database/timeouts'
import env from '#start/env'

/**
 * Makes every use of the database end soon and truthfully. This rests on internals of Lucid, Knex and
 * pg, which tests/functional/framework/database.spec.ts holds them to.
 */
export default class DatabaseGuardProvider {
  constructor(private app: ApplicationService) {}

  /** Lucid takes no dialect of ours, so the one that it has made is fitted out. */
  async boot(): Promise<void> {
    const { default: availability } = await import('#framework/database/availability')
    const { default: WatchedClient } = await import('#framework/database/watched_client')
    const db = await this.app.container.make('lucid.db')
    const { client } = db.connection().getWriteClient()

    client.driver = { ...pg, Client: WatchedClient }
    client.acquireConnection = () =>
      availability.connectionFrom(client.pool, statementLimitMs() / 2)
    makeTransactionsStrict(client)
    if (!isLive) refuseForgottenTransactions(client)
  }

  /** The hook runs after the one that migrates. */
  start(): void {
    if (this.app.getEnvironment() !== 'web') return
    this.app.starting(() => {
      databaseTimeout.ms = env.get('DATABASE_TIMEOUT_SECONDS', 4) * 1000
    })
  }
}
