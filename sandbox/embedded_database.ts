import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PGlite, protocol } from '@electric-sql/pglite'
import { PGLiteSocketServer } from '@electric-sql/pglite-socket'

export type EmbeddedDatabase = { url: string; close(): Promise<void> }

/** Parse, Bind, Describe, Execute, Close and Flush: the parts of a query that a Sync ends. */
const QUERY_PARTS = Buffer.from('PBDECH')

/** A new folder that only this user can enter. A socket's path may be about 100 bytes at most. */
export function makeSocketFolder(): string {
  return mkdtempSync(join(Buffer.byteLength(tmpdir()) < 70 ? tmpdir() : '/tmp', 'tiara-'))
}

/**
 * PostgreSQL inside this process, served on a Unix socket. The caller must be the only one that has
 * `dataFolder` open. Without one, the data is kept in memory.
 */
export async function startEmbeddedDatabase(
  socketFolder: string,
  dataFolder?: string
): Promise<EmbeddedDatabase> {
  if (dataFolder && !existsSync(dataFolder)) await initialise(dataFolder)
  const database = await PGlite.create(dataFolder)
  const server = new PGLiteSocketServer({
    db: oneClientAtATime(database),
    path: join(socketFolder, '.s.PGSQL.5432'),
    maxConnections: 1000,
  })
  await server.start()

  return {
    url: `postgres://postgres@localhost:5432/postgres?sslmode=disable&host=${encodeURIComponent(socketFolder)}`,
    async close() {
      await server.stop()
      await database.close()
    },
  }
}

/** Under another name until it is whole, so that an interruption leaves no broken database. */
async function initialise(dataFolder: string): Promise<void> {
  const draft = `${dataFolder}.new`
  rmSync(draft, { recursive: true, force: true })
  const database = await PGlite.create(draft)
  await database.close()
  renameSync(draft, dataFolder)
}

/**
 * All clients share one session. pglite-socket keeps it with one client during a transaction, but
 * not between the parts of a query, so replies would reach the wrong client. It is therefore shown
 * a database for which an unfinished query counts as a transaction.
 */
function oneClientAtATime(database: PGlite): PGlite {
  let isMidQuery = false

  const shown: Partial<PGlite> = {
    waitReady: database.waitReady,
    runExclusive: (work) => database.runExclusive(work),
    isInTransaction: () => isMidQuery || database.isInTransaction(),

    async execProtocolRawStream(message, options) {
      isMidQuery = QUERY_PARTS.includes(message[0])
      // Each client prepares a named statement for itself, and so would find the name taken.
      const name = statementNamedBy(message)
      if (name) await database.execProtocolRaw(protocol.serialize.close({ type: 'S', name }))
      return database.execProtocolRawStream(message, options)
    },

    // Called only to roll back after a client has gone. A failed query ignores all until its Sync.
    async exec(rollback) {
      isMidQuery = true
      await database.execProtocolRaw(protocol.serialize.query(rollback))
      await database.execProtocolRaw(protocol.serialize.sync())
      const results = await database.exec(rollback)
      isMidQuery = false
      return results
    },
  }
  return shown as PGlite
}

/** A Parse message is `P`, four bytes of length, then the statement's name up to a zero byte. */
function statementNamedBy(message: Uint8Array): string | undefined {
  if (String.fromCharCode(message[0]) !== 'P') return undefined
  return Buffer.from(message.subarray(5, message.indexOf(0, 5))).toString()
}
