import pg from 'pg'
import { connection, pool } from '#config/database'
import StartRefusal from '#exceptions/start_refusal'
import env from '#start/env'

/** The job queue's two, and the one that asks whether the database is back, or can save. */
const BESIDE_THE_POOL = 3

/** Left for a command, a backup and psql. */
const FOR_OPERATORS = 5

/** With fewer, a job and an export would leave no connection for a vote. */
const SMALLEST_POOL = 3

/** The largest pool that each worker may have, with the one more that runs during a reload. */
export function poolWithin(connections: number, workers: number): number {
  const size = Math.floor((connections - FOR_OPERATORS) / (workers + 1)) - BESIDE_THE_POOL
  if (size >= SMALLEST_POOL) return size

  const needed = (workers + 1) * (SMALLEST_POOL + BESIDE_THE_POOL) + FOR_OPERATORS
  throw new StartRefusal(
    `The database allows ${connections} connections, and WEB_CONCURRENCY=${workers} needs ${needed}.`,
    'Lower it, raise max_connections, or connect through PgBouncer and set DATABASE_POOL_SIZE.'
  )
}

/** Makes a worker's pool smaller if need be. Runs before the app opens it. */
export async function fitPoolToDatabase(): Promise<void> {
  const limit = await connectionLimit(connection)
  const isChosen = env.get('DATABASE_POOL_SIZE') !== undefined
  // A pooler's clients are not the database's, and only the operator knows how many it takes.
  if (!limit || (limit.isPooled && isChosen)) return
  pool.max = Math.min(pool.max, poolWithin(limit.connections, env.get('WEB_CONCURRENCY', 1)))
}

/** Nothing if the database cannot be reached, which the start goes on to explain. */
export async function connectionLimit(
  address: pg.ClientConfig
): Promise<{ connections: number; isPooled: boolean } | undefined> {
  const client = new pg.Client(address)
  try {
    await client.connect()
    const { rows } = await client.query(
      `select pg_backend_pid() as pid, least(
         current_setting('max_connections')::integer
           - current_setting('superuser_reserved_connections')::integer
           - coalesce(current_setting('reserved_connections', true)::integer, 0),
         (select nullif(rolconnlimit, -1) from pg_roles where rolname = session_user),
         (select nullif(datconnlimit, -1) from pg_database where datname = current_database())
       ) as connections`
    )
    // A pooler greets its client with a process id of its own making.
    const { processID } = client as pg.Client & { processID: number }
    return { connections: rows[0].connections, isPooled: rows[0].pid !== processID }
  } catch {
    return undefined
  } finally {
    await client.end()
  }
}
