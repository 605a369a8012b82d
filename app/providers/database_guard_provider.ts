import pg from 'pg'
import type { ApplicationService } from '@adonisjs/core/types'
import env from '#start/env'
import { patience, statementLimitMs } from '#app/database/patience'
import { makeTransactionsStrict } from '#app/database/strict_transactions'

/** Makes every use of the database end soon and truthfully. See docs/reliability.md. */
export default class DatabaseGuardProvider {
  constructor(private app: ApplicationService) {}

  /** Lucid takes no dialect of ours, so the one that it has made is fitted out. */
  async boot(): Promise<void> {
    const { default: availability } = await import('#app/database/availability')
    const { default: WatchedClient } = await import('#app/database/watched_client')
    const db = await this.app.container.make('lucid.db')
    const { client } = db.connection().getWriteClient()

    client.driver = { ...pg, Client: WatchedClient }
    client.acquireConnection = () =>
      availability.connectionFrom(client.pool, statementLimitMs() / 2)
    makeTransactionsStrict(client)
  }

  /** The hook runs after the one that migrates. */
  start(): void {
    if (this.app.getEnvironment() !== 'web') return
    this.app.starting(() => {
      patience.ms = env.get('DATABASE_TIMEOUT_SECONDS', 4) * 1000
    })
  }
}
