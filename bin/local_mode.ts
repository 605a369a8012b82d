import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import fs from 'node:fs'
import { join, resolve } from 'node:path'
import { parseEnv } from 'node:util'
import StartRefusal from '#exceptions/start_refusal'
import { isLoopback } from '#operations/loopback'
import { credentials } from '#sandbox/credentials'
import { FileLock } from '#sandbox/file_lock'
import { keeperLogPath, Lease } from '#sandbox/keeper/lease'
import { nodeArgumentsFor } from '#sandbox/node_arguments'

const { env } = process

/** Supplies what live mode has to be told: keys, a database, and stand-ins for the services. */
export class LocalMode {
  #folder?: string
  #lease?: Lease

  constructor() {
    // Some shells export HOST as the machine's name.
    if (!isLoopback(env.HOST!) && env.HOST !== '::1') env.HOST = '127.0.0.1'
    env.LOG_LEVEL ||= 'warn'
  }

  get folder(): string {
    if (!this.#folder) {
      const path = resolve(env.DATA_DIR || 'tiara-data')
      try {
        fs.mkdirSync(path, { recursive: true, mode: 0o700 })
        fs.accessSync(path, fs.constants.W_OK)
      } catch (error: any) {
        throw new StartRefusal(
          `${path} cannot be the data folder (${error.code}).`,
          'Set DATA_DIR to a folder that you may write to.'
        )
      }
      this.#folder = fs.realpathSync(path)
    }
    return this.#folder
  }

  /** Servers that are given both a database and a sandbox may be many. */
  claimForServer(): void {
    if (env.DATABASE_URL && env.SANDBOX_URL) return
    if (FileLock.take(join(this.folder, 'server.lock'))) return
    throw new StartRefusal(
      `Tiara is already running on the data folder ${this.folder}.`,
      'Stop that one, or give this one its own DATA_DIR and PORT.'
    )
  }

  async supplyDatabase(): Promise<void> {
    await this.#takeLease()
  }

  async supplyEverything({ isServer }: { isServer: boolean }): Promise<void> {
    if (!env.APP_KEY || !env.LEDGER_SIGNING_KEY) await this.#supplyKeys()
    const appUrl = new URL(env.APP_URL || `http://${this.#hostname}:${env.PORT}`).origin
    await this.#takeLease(env.SANDBOX_URL ? undefined : { appUrl, isServer })
    env.APP_URL ||= appUrl
    Object.assign(env, credentials)
  }

  /** Gives a new database its first data. If that is interrupted, the next start does it again. */
  async seedNewDatabase(): Promise<void> {
    const { default: Installation } = await import('#models/installation')
    const { now } = await import('#support/time/clock')
    const { default: settings } = await import('#start/env')

    const installation = await Installation.current()
    if (installation.seededAt || env.TIARA_SEEDING) return

    using _turn = await FileLock.waitFor(join(this.folder, 'seeding.lock'))
    await installation.refresh()
    if (installation.seededAt) return

    console.error('Preparing a new database…')
    await runCommand('db:seed', '--compact-output')
    if (settings.get('DEMO_DATA', true)) await runCommand('demo:seed')
    await installation.merge({ seededAt: now() }).save()
  }

  async release(): Promise<void> {
    await this.#lease?.release()
  }

  get #hostname(): string {
    return ['127.0.0.1', '::1'].includes(env.HOST!) ? 'localhost' : env.HOST!
  }

  async #supplyKeys(): Promise<void> {
    const path = join(this.folder, 'keys.env')
    using _turn = await FileLock.waitFor(join(this.folder, 'keys.lock'))
    if (!fs.existsSync(path)) {
      const key = () => randomBytes(32).toString('base64url')
      const keys = `APP_KEY=${key()}\nLEDGER_SIGNING_KEY=${key()}\n`
      fs.writeFileSync(`${path}.new`, keys, { mode: 0o600, flush: true })
      fs.renameSync(`${path}.new`, path)
    }
    for (const [name, key] of Object.entries(parseEnv(fs.readFileSync(path, 'utf8')))) {
      env[name] ||= key
    }
  }

  async #takeLease(sandbox?: { appUrl: string; isServer: boolean }): Promise<void> {
    if (env.DATABASE_URL && !sandbox) return

    const seeLog = `See ${keeperLogPath(this.folder)}.`
    this.#lease = await Lease.take(this.folder, { database: !env.DATABASE_URL, sandbox })
    if (!this.#lease) throw new StartRefusal('The local database or sandbox did not start.', seeLog)

    // The embedded database runs one transaction at a time, so a long wait is no sign of an outage.
    if (!env.DATABASE_URL) env.DATABASE_TIMEOUT_SECONDS = '0'
    Object.assign(env, this.#lease.settings)
    this.#lease.whenLost(() => {
      console.error(`The local database and sandbox have stopped. Start Tiara again. ${seeLog}`)
      process.exit(1)
    })
  }
}

/** In a process of its own, so that its output stays off this one's stdout. */
async function runCommand(...args: string[]): Promise<void> {
  const command = spawn(process.execPath, [...nodeArgumentsFor('bin/console'), ...args], {
    env: { ...env, NODE_ENV: 'local', TIARA_SEEDING: 'true' },
    stdio: ['ignore', 2, 2],
  })
  const [code] = await once(command, 'exit')
  if (code !== 0)
    throw new StartRefusal(`${args[0]} did not finish.`, 'Start Tiara again to retry.')
}
