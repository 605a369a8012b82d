import pg from 'pg'
import db from '@adonisjs/lucid/services/db'
import { connection } from '#config/database'
import type Hindrance from '#exceptions/hindrance'
import availability from '#framework/database/availability'
import { databaseTimeout } from '#framework/database/timeouts'
import { IS_FULL, IS_READ_ONLY, storageHindranceBehind } from '#operations/outages'

/** A host that limits a database's size refuses to grow a table while temporary files still work. */
const REMEMBER_FULL_MS = 5000

/**
 * Spills about 200 KB into a temporary file. A small write would fit in pages that exist already, and
 * a large one would leave dead rows and fill the log.
 */
const NEEDS_DISK = `
  select count(*) from set_config('work_mem', '64kB', true) as least_memory,
    unnest(array_fill(rpad(least_memory, 1000), array[200]))`

const READ_ONLY = `select current_setting('transaction_read_only') = 'on' as "isReadOnly"`

/** Why the database can save nothing, if it cannot. This saves nothing itself. */
export async function storageHindrance(): Promise<Hindrance | undefined> {
  if (await isFull()) return IS_FULL
  if (await isReadOnly()) return IS_READ_ONLY
}

async function isFull(): Promise<boolean> {
  if (performance.now() - availability.couldNotGrowAt < REMEMBER_FULL_MS) return true
  return db.rawQuery(NEEDS_DISK).then(
    () => false,
    (error) => storageHindranceBehind(error) === IS_FULL
  )
}

/** A connection that began read-only, or leads to a replica, can stay so when a new one would not. */
async function isReadOnly(): Promise<boolean> {
  const pooled = await db.rawQuery(READ_ONLY)
  if (!pooled.rows[0].isReadOnly) return false

  const client = new pg.Client({ ...connection, query_timeout: databaseTimeout.ms })
  try {
    await client.on('error', () => {}).connect()
    const fresh = await client.query(READ_ONLY)
    if (!fresh.rows[0].isReadOnly) availability.renewConnections()
    return fresh.rows[0].isReadOnly
  } catch {
    return true
  } finally {
    void client.end()
  }
}
