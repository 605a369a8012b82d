import { cpSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { makeSocketFolder, startEmbeddedDatabase } from '#sandbox/embedded_database'
import { Lease } from '#sandbox/keeper/lease'
import { readNotes } from '#sandbox/keeper/protocol'
import { createTestDatabase, onRealServer } from '#tests/support/environment'
import { freePort } from '#tests/support/ports'
import { eventually, queryAt, scratchFolder, Tiara } from '#tests/support/processes'
import { Visitor } from '#tests/support/visitor'

const SHIFTED_CLOCK = pathToFileURL(join(import.meta.dirname, 'shifted_clock.mjs'))

/** Today's app, started on what an earlier release left, a minute after that release stopped. */
export class UpgradedSite {
  /** Each table's rows as the release left them, and once today's app had started. */
  rowsBefore
  rowsAfter

  #settings
  #server
  #databaseUrl
  #letGoOfDatabase

  constructor(private release) {
    this.saved = JSON.parse(this.read('saved.json'))
  }

  path(name) {
    return join(import.meta.dirname, this.release, name)
  }

  read(name) {
    return readFileSync(this.path(name), 'utf8')
  }

  /** With no settings but where its data is: in the data folder, unless tests run on a server. */
  async start() {
    const DATA_DIR = scratchFolder()
    cpSync(this.path('data_folder'), DATA_DIR, { recursive: true })
    this.#settings = {
      DATA_DIR,
      PORT: await freePort(),
      NODE_OPTIONS: `--import=${SHIFTED_CLOCK}`,
      CLOCK_SHIFT_MS: Date.parse(this.saved.stoppedAt) + 60_000 - Date.now(),
    }
    await (onRealServer ? this.#startOnServer() : this.#startOnEmbeddedDatabase())
    this.rowsAfter = await everyRowAt(this.#databaseUrl)
  }

  async stop() {
    await this.#server?.stop()
    await this.#letGoOfDatabase?.()
    await eventually(() => !readNotes(this.#settings.DATA_DIR).socketFolder)
    rmSync(this.#settings.DATA_DIR, { recursive: true })
  }

  /** By the site's clock, in epoch milliseconds. */
  get now() {
    return Date.now() + this.#settings.CLOCK_SHIFT_MS
  }

  get sandboxUrl() {
    return `http://127.0.0.1:${readNotes(this.#settings.DATA_DIR).sandboxPort}`
  }

  /** `cookie` is a Set-Cookie line that her browser has kept. */
  visitor(cookie) {
    const { url } = this.#server
    const visitor = new (class extends Visitor {
      request(path, options) {
        return super.request(new URL(path, url), options)
      }
    })()
    if (cookie) visitor.jar.setCookieSync(cookie, url)
    return visitor
  }

  /** What a command prints. It must succeed. */
  async command(...args) {
    const { exitCode, stdout, stderr } = await Tiara.run(args, this.#settings)
    if (exitCode !== 0) throw new Error(`${args[0]} failed:\n${stdout}${stderr}`)
    return stdout
  }

  query(sql) {
    return queryAt(this.#databaseUrl, sql)
  }

  async #startOnServer() {
    const { url, remove } = await createTestDatabase()
    this.#databaseUrl = this.#settings.DATABASE_URL = url
    this.#letGoOfDatabase = remove
    await this.#restoreTo(url)
    await shiftClockAt(url, this.#settings.CLOCK_SHIFT_MS)
    this.#server = await Tiara.start(this.#settings)
  }

  async #startOnEmbeddedDatabase() {
    const { DATA_DIR } = this.#settings
    const socketFolder = makeSocketFolder()
    const { url, close } = await startEmbeddedDatabase(socketFolder, join(DATA_DIR, 'database'))
    await this.#restoreTo(url).finally(close)
    rmSync(socketFolder, { recursive: true })

    this.#server = await Tiara.start(this.#settings)
    const lease = await Lease.take(DATA_DIR, { database: true })
    this.#databaseUrl = lease.settings.DATABASE_URL
    this.#letGoOfDatabase = () => lease.release()
  }

  async #restoreTo(url) {
    await queryAt(url, `${this.read('database.sql')} reset all; ${this.read('repayments.sql')}`)
    this.rowsBefore = await everyRowAt(url)
  }
}

/** The app holds its clock against this function. The embedded database is shifted with its process. */
function shiftClockAt(url, milliseconds) {
  return queryAt(
    url,
    `create schema shifted;
     create function shifted.statement_timestamp() returns timestamptz language sql stable
     return pg_catalog.statement_timestamp() + interval '${milliseconds} milliseconds';
     alter database ${new URL(url).pathname.slice(1)} set search_path = public, shifted, pg_catalog`
  )
}

async function everyRowAt(url) {
  const tables = await queryAt(url, `select tablename from pg_tables where schemaname = 'public'`)
  const columns = tables.map(
    ({ tablename }) => `array(select to_jsonb(it) from "${tablename}" it) as "${tablename}"`
  )
  return (await queryAt(url, `select ${columns}`))[0]
}
