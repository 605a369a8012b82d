import { createHash } from 'node:crypto'
import { join } from 'node:path'
import { credentials } from '#sandbox/credentials'
import { HEAP_FLAGS, HEAP_SETTINGS } from '../../bin/heap_flags.js'
import type Postgres from './postgres.js'
import { freePort } from '#tests/support/ports'
import { fromSource, Program, type Settings } from './processes.js'

export type Server = { url: string; program: Program }

/** Fixed, so that a kept database can be used again. They guard nothing but fictional data. */
export const KEY = createHash('sha256').update('benchmark').digest('base64url')

/** Starts the programs of a run, with their files in `folder`. `build` is the compiled app. */
export default class Stage {
  constructor(
    readonly folder: string,
    readonly postgres: Postgres,
    private build: string,
    private profileFolder?: string
  ) {}

  /** Runs one of `bench/loaders` on a database. */
  async load(database: string, loader: string, size: number): Promise<void> {
    const args = [...fromSource(`loaders/${loader}.ts`), String(size)]
    const settings = { ...this.#settings(database, 1), NODE_ENV: 'test' }
    await this.#run(`load_${database}`, args, settings).finished()
  }

  /** The compiled app as the launcher starts it, logging as in live mode, and its own sandbox. */
  async startApp(database: string, extra: Settings = {}): Promise<Server & { sandboxUrl: string }> {
    const settings = this.#settings(database, Number(extra.PORT ?? (await freePort())))
    const url = settings.APP_URL
    const sandboxUrl = `http://127.0.0.1:${await freePort()}`
    const sandbox = [join(this.build, 'sandbox/main.js'), '--port', new URL(sandboxUrl).port]
    await this.#run(`${database}_sandbox`, [...sandbox, '--app-url', url], {}).listeningAt(
      sandboxUrl
    )

    const profiling = this.profileFolder
      ? [
          '--cpu-prof',
          '--cpu-prof-dir',
          this.profileFolder,
          `--cpu-prof-name=${database}.cpuprofile`,
        ]
      : []
    const args = [...HEAP_FLAGS, ...profiling, join(this.build, 'bin/server.js')]
    const program = this.#run(database, args, {
      ...HEAP_SETTINGS,
      ...settings,
      ...extra,
      SANDBOX_URL: sandboxUrl,
      LOG_LEVEL: 'info',
    })
    return { url, sandboxUrl, program: await program.listeningAt(`${url}/healthz`) }
  }

  startCommand(database: string, app: Server & { sandboxUrl: string }, args: string[]): Program {
    const settings = this.#settings(database, Number(new URL(app.url).port))
    const entry = join(this.build, 'bin/console.js')
    return this.#run('command', [...HEAP_FLAGS, entry, ...args], {
      ...HEAP_SETTINGS,
      ...settings,
      SANDBOX_URL: app.sandboxUrl,
    })
  }

  /** Runs one of `bench/baselines`. */
  async startBaseline(name: string): Promise<Server> {
    const settings: Settings = {
      ...this.#settings('textbook', await freePort()),
      NODE_ENV: 'production',
    }
    const program = this.#run(name, fromSource(`baselines/${name}.ts`), settings)
    return { url: settings.APP_URL, program: await program.listeningAt(settings.APP_URL) }
  }

  #run(name: string, args: string[], settings: Settings): Program {
    return new Program(args, settings, join(this.folder, `${name}.log`))
  }

  #settings(database: string, port: number): Settings {
    return {
      ...credentials,
      HOST: '127.0.0.1',
      PORT: String(port),
      APP_URL: `http://127.0.0.1:${port}`,
      APP_KEY: KEY,
      LEDGER_SIGNING_KEY: KEY,
      DATABASE_URL: this.postgres.urlOf(database),
      DATA_DIR: this.folder,
    }
  }
}
