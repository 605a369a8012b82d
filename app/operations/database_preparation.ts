import pg from 'pg'
import app from '@adonisjs/core/services/app'
import { MigrationRunner } from '@adonisjs/lucid/migration'
import db from '@adonisjs/lucid/services/db'
import { isLive } from '#config/app'
import { connection } from '#config/database'
import StartRefusal from '#exceptions/start_refusal'
import Installation from '#models/installation'
import { admit, type Entrant } from '#operations/admission'
import { storageHindranceBehind } from '#operations/outages'
import { SchemaVersion } from '#operations/schema_version'
import { storageHindrance } from '#operations/storage'
import { lockUntilCommit } from '#support/database/locks'

/** With no `entrant`, its clock, keys and zone are neither checked nor recorded. */
type Options = { upgrade: boolean; entrant?: Entrant }

/**
 * Makes sure that this process may use the database, and gives the migrations that it ran. An empty
 * database always gets its schema; an older one only with `upgrade`. One that can save nothing
 * may still be read, if it needs no change.
 */
export async function prepareDatabase({ upgrade, entrant }: Options): Promise<string[]> {
  await requireConnection()
  const unwritable = await storageHindrance()
  // The only kind that Lucid's migration runner joins. Nothing else uses the database this early.
  const trx = await db.beginGlobalTransaction()
  try {
    // Lucid's own lock belongs to a session, which PgBouncer does not keep, and it does not wait.
    await lockUntilCommit(trx, 'migration', 1)

    const version = await SchemaVersion.read(trx)
    const mayMigrate = version.isEmpty || (upgrade && !version.unknown.length)
    if (version.mismatch && !mayMigrate) throw version.mismatch
    if (version.pending.length && unwritable) throw unwritable
    if (version.pending.length) await migrate()

    // A refusal here also takes back the migrations above.
    const installation = await Installation.current(trx)
    const refusal = installation.refusal()
    if (refusal) throw refusal
    if (entrant) await admit(entrant, installation)
    if (isLive) installation.noteStripeKeyKind()
    if (unwritable && installation.$dirty.timeZone) throw unwritable
    if (!unwritable) await installation.save()
    await trx.commit()
    return version.pending
  } catch (error) {
    await trx.rollback()
    throw error
  }
}

/** Through the driver, because the pool would retry for a minute and then hide the cause. */
export async function requireConnection(): Promise<void> {
  const client = new pg.Client(connection)
  try {
    await client.connect()
  } catch (error: any) {
    throw (
      storageHindranceBehind(error) ??
      new StartRefusal(
        `The database cannot be reached: ${error.message || error.code}.`,
        'Check DATABASE_URL, and that the server is running.'
      )
    )
  }
  await client.end()
}

async function migrate(): Promise<void> {
  const runner = new MigrationRunner(db, app, { direction: 'up', disableLocks: true })
  await runner.run()
  if (runner.error) throw runner.error
}
