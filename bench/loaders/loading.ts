import type { Actor } from '#models/change'
import { createIgnitor } from '../../bin/ignitor.js'

export const BY: Actor = { kind: 'command', name: 'benchmark' }

/** Migrates the database of DATABASE_URL and has `fill` load it, to the size on the command line. */
export async function loading(fill: (size: number) => Promise<void>): Promise<void> {
  const app = createIgnitor().createApp('console')
  await app.init()
  await app.boot()
  const { default: db } = await import('@adonisjs/lucid/services/db')
  const { MigrationRunner } = await import('@adonisjs/lucid/migration')
  const { now } = await import('#support/time/clock')
  const { default: Installation } = await import('#models/installation')

  const migrations = new MigrationRunner(db, app, { direction: 'up' })
  await migrations.run()
  if (migrations.error) throw migrations.error
  await fill(Number(process.argv[2]))

  const installation = await Installation.current()
  await installation.merge({ seededAt: now() }).save()
  await app.terminate()
}
