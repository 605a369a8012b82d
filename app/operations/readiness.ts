import { EventEmitter } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import logger from '@adonisjs/core/services/logger'
import type Hindrance from '#exceptions/hindrance'
import type { HindranceKind } from '#exceptions/hindrance'
import availability from '#framework/database/availability'
import Installation from '#models/installation'
import ClockReading from '#operations/clock_reading'
import RecordedKeys from '#operations/recorded_keys'
import { SchemaVersion } from '#operations/schema_version'
import { storageHindrance } from '#operations/storage'

type State = 'ready' | 'database_unreachable' | HindranceKind

export const PROBES = ['/healthz', '/readyz']

const TIME_LIMIT_MS = 2000

/**
 * Whether this server can serve. The schema, the keys, the zone, either clock and the database's
 * storage can all change under it. It emits `checked` after each answer from the database.
 */
class Readiness extends EventEmitter<{ checked: [] }> {
  #found?: Hindrance
  #clock?: ClockReading
  #asking?: Promise<State>

  /** As of the last answer from the database, but for this machine's clock, which is as of now. */
  get hindrance(): Hindrance | undefined {
    return this.#found?.remains.reads === false
      ? this.#found
      : (this.#clock?.hindrance ?? this.#found)
  }

  /** The same, but a new jump is first put to the database, whose clock may have made it too. */
  async confirmedHindrance(): Promise<Hindrance | undefined> {
    if (this.hindrance !== this.#found) await this.check()
    return this.hindrance
  }

  check(): Promise<State> {
    // One question at a time, so that probes of a stalled database do not fill the pool.
    this.#asking ??= this.#ask()
      .catch(() => 'database_unreachable' as const)
      .finally(() => (this.#asking = undefined))
    const tooSlow = sleep<State>(TIME_LIMIT_MS, 'database_unreachable', { ref: false })
    return Promise.race([this.#asking, tooSlow])
  }

  async #ask(): Promise<State> {
    this.#clock = await ClockReading.take()
    const { mismatch } = await SchemaVersion.read()
    const found = mismatch ?? this.#clock.hindrance ?? (await gravestOfTheRest())

    if (found?.kind !== this.#found?.kind) this.#announce(found)
    this.#found = found
    this.emit('checked')
    return found?.kind ?? 'ready'
  }

  #announce(found?: Hindrance): void {
    // The check may have had the pool's one connection that can write.
    if (this.#found?.kind === 'database_read_only') availability.renewConnections()
    if (found) logger.error({ status: found.kind }, found.message)
    else logger.warn({ status: 'ready' }, 'This server is ready again')
  }
}

async function gravestOfTheRest(): Promise<Hindrance | undefined> {
  const installation = await Installation.current()
  const keys = await new RecordedKeys(installation).hindrance()
  if (keys?.remains.reads === false) return keys
  return installation.timeZoneHindrance() ?? (await storageHindrance()) ?? keys
}

export default new Readiness()
