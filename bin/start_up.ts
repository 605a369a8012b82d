import cluster from 'node:cluster'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:net'
import StartRefusal from '#exceptions/start_refusal'
import { plainCauseOf } from '#operations/outages'
import { problemsWith } from '#operations/settings'
import type { LocalMode } from './local_mode.js'

/**
 * What a process needs: enough to load the code, only a database, or the whole app. A mender is a
 * command that must run although its clock, keys or zone are not the site's.
 */
export type Role = 'tool' | 'migrator' | 'mender' | 'command' | 'server'

const { env } = process

/** The steps from a bare environment to an app that may use its database, in either mode. */
export class StartUp {
  local?: LocalMode

  constructor(private role: Role) {}

  /** Refuses settings that cannot work, and a port or a data folder that another server has. */
  async checkSettings(): Promise<void> {
    env.TIARA_MODE = env.NODE_ENV === 'production' ? 'live' : 'local'
    env.HOST ||= '127.0.0.1'
    env.PORT ||= '3333'
    if (this.role === 'tool') return

    const problems = problemsWith(env)
    if (problems.length)
      throw new StartRefusal("Tiara's settings need changing:", `\n- ${problems.join('\n- ')}`)

    if (env.TIARA_MODE === 'local') {
      const { LocalMode } = await import('./local_mode.js')
      this.local = new LocalMode()
    }
    // Workers share what their primary has claimed.
    if (this.role === 'server' && cluster.isPrimary) {
      this.local?.claimForServer()
      await requireFreePort(Number(env.PORT), env.HOST)
    }
  }

  /** Runs before any of the app is loaded, since its configuration reads the environment once. */
  async completeSettings(): Promise<void> {
    await this.checkSettings()
    if (this.role === 'migrator') await this.local?.supplyDatabase()
    else await this.local?.supplyEverything({ isServer: this.role === 'server' })

    // Whatever is still missing, this role never uses.
    env.APP_URL ||= 'http://localhost'
    env.APP_KEY ||= randomBytes(32).toString('base64url')
    env.DATABASE_URL ||= 'postgres://'
    env.NODE_ENV = frameworkEnvironment()
    await import('#start/env')
  }

  async openDatabase(): Promise<void> {
    if (this.role === 'tool' || this.role === 'migrator') return

    const { default: settings } = await import('#start/env')
    const { default: readiness } = await import('#operations/readiness')
    const { prepareDatabase } = await import('#operations/database_preparation')
    const isServer = this.role === 'server'

    await prepareDatabase({
      upgrade: Boolean(this.local) || (isServer && settings.get('MIGRATE_ON_START', true)),
      entrant: this.role === 'mender' ? undefined : this.role,
    })
    if (this.role !== 'mender') await this.local?.seedNewDatabase()
    if (isServer) await readiness.check()
  }

  async fail(error: any): Promise<never> {
    const cause = plainCauseOf(error)
    if (cause) console.error(cause)
    else if (error?.code === 'E_INVALID_ENV_VARIABLES') console.error(error.help)
    else await import('@adonisjs/core').then(({ prettyPrintError }) => prettyPrintError(error))
    await this.local?.release()
    process.exit(1)
  }
}

/** Both modes run the same build, so to the framework a compiled app is always in production. */
function frameworkEnvironment(): string {
  const given = env.NODE_ENV || 'local'
  const isCompiled = import.meta.filename.endsWith('.js')
  if (isCompiled && ['local', 'development', 'test'].includes(given)) return 'production'
  return given === 'local' ? 'development' : given
}

async function requireFreePort(port: number, host: string): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(port, host)
  try {
    await once(probe, 'listening')
  } catch ({ code }: any) {
    throw code === 'EADDRINUSE'
      ? new StartRefusal(
          `Port ${port} is already in use.`,
          'Stop the program that has it, or set PORT to another.'
        )
      : new StartRefusal(
          `Tiara cannot listen on ${host} port ${port} (${code}).`,
          'Check HOST and PORT.'
        )
  }
  await once(probe.close(), 'close')
}
