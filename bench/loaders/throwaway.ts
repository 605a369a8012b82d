import { randomBytes } from 'node:crypto'
import type { ApplicationService } from '@adonisjs/core/types'
import { createTestDatabase } from '#tests/support/environment'
import { createIgnitor } from '../../bin/ignitor.js'

/** Runs `work` in this process, on a migrated database beside the one that DATABASE_URL names. */
export async function inThrowawayDatabase(
  work: (app: ApplicationService) => Promise<void>
): Promise<void> {
  const database = await createTestDatabase()
  Object.assign(process.env, {
    NODE_ENV: 'test',
    HOST: '127.0.0.1',
    PORT: '3333',
    APP_URL: 'http://127.0.0.1:3333',
    APP_KEY: randomBytes(32).toString('base64url'),
    CONTEST_TIME_ZONE: 'Asia/Tokyo',
    DATABASE_URL: database.url,
    LEDGER_SIGNING_KEY: randomBytes(32).toString('base64url'),
  })

  const app = createIgnitor().createApp('console')
  try {
    await app.init()
    await app.boot()
    const { default: db } = await import('@adonisjs/lucid/services/db')
    const { MigrationRunner } = await import('@adonisjs/lucid/migration')
    await new MigrationRunner(db, app, { direction: 'up' }).run()
    await work(app)
  } finally {
    await app.terminate()
    await database.remove()
  }
}
