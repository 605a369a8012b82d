import { setTimeout as sleep } from 'node:timers/promises'
import logger from '@adonisjs/core/services/logger'
import { SchemaVersion } from '#operations/schema_version'

type State = 'ready' | 'database_unreachable' | 'schema_mismatch'

export const PROBES = ['/healthz', '/readyz']

const TIME_LIMIT_MS = 2000

/** Whether this server can serve. An upgrade or a restore can change the schema under it. */
class Readiness {
  /** As of the last answer from the database. */
  schemaMismatch?: string
  #asking?: Promise<State>

  check(): Promise<State> {
    // One question at a time, so that probes of a stalled database do not fill the pool.
    this.#asking ??= this.#ask().finally(() => (this.#asking = undefined))
    const tooSlow = sleep<State>(TIME_LIMIT_MS, 'database_unreachable', { ref: false })
    return Promise.race([this.#asking, tooSlow])
  }

  async #ask(): Promise<State> {
    const version = await SchemaVersion.read().catch(() => undefined)
    if (!version) return 'database_unreachable'

    if (version.mismatch && !this.schemaMismatch) logger.error(version.mismatch.message)
    this.schemaMismatch = version.mismatch?.message
    return version.mismatch ? 'schema_mismatch' : 'ready'
  }
}

export default new Readiness()
