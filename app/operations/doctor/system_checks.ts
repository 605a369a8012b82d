import db from '@adonisjs/lucid/services/db'
import { appUrl, contestTimeZone, isLive } from '#config/app'
import type StartRefusal from '#exceptions/start_refusal'
import Installation from '#models/installation'
import { SYNCHRONISE } from '#operations/clock_reading'
import { requireConnection } from '#operations/database_preparation'
import { failed, ok, warning, type Finding } from '#operations/doctor/finding'
import RecordedKeys from '#operations/recorded_keys'
import { SchemaVersion } from '#operations/schema_version'
import { MAKE_A_KEY } from '#operations/settings'
import { storageHindrance } from '#operations/storage'
import env from '#start/env'
import { now } from '#support/time/clock'

/** Settings that cannot work at all have been refused before this runs. */
export async function* settings(): AsyncGenerator<Finding> {
  yield ok(`${isLive ? 'Live' : 'Local'} mode at ${appUrl}.`)
  if (!isLive) return

  const appKey = env.get('APP_KEY').release()
  if (appKey.length < 32 || appKey === env.get('LEDGER_SIGNING_KEY')?.release()) {
    yield failed('APP_KEY is short, or is the ledger key too.', `Make one with: ${MAKE_A_KEY}`)
  }
  if (!env.get('TRUSTED_PROXIES')) {
    yield warning(
      "No proxy is trusted, so behind one all visitors seem to share the proxy's address.",
      'Set TRUSTED_PROXIES, to loopback if the proxy is on this machine.'
    )
  }
}

export async function* database(): AsyncGenerator<Finding> {
  const refusal: StartRefusal | void = await requireConnection().catch((error) => error)
  if (refusal) return yield failed(refusal.problem, refusal.fix)

  const { rows } = await db.rawQuery(
    `select current_setting('server_version_num')::integer / 10000 as version,
       current_setting('server_encoding') as encoding,
       current_setting('synchronous_commit') = 'off' or current_setting('fsync') = 'off'
         -- Neon always says so: it keeps a commit on its safekeepers, not on this machine's disk.
         and current_setting('neon.tenant_id', true) is null as "mayForget"`
  )
  const [{ version, encoding, mayForget }] = rows
  yield version >= 15
    ? ok(`PostgreSQL ${version} answers.`)
    : failed(`PostgreSQL ${version} is too old.`, 'Use PostgreSQL 15 or newer.')
  if (encoding !== 'UTF8') {
    yield failed(
      `Its encoding is ${encoding}.`,
      'Use createdb --encoding UTF8 --template template0.'
    )
  }
  if (isLive && mayForget) {
    yield warning('A crash could lose counted votes.', 'Turn fsync and synchronous_commit on.')
  }
}

export async function* storage(): AsyncGenerator<Finding> {
  yield findingOf(await storageHindrance(), 'It takes writes, and its disk has room.')
}

export async function* migrations(): AsyncGenerator<Finding> {
  const { mismatch } = await SchemaVersion.read()
  yield findingOf(mismatch, 'The schema is up to date.')
}

export async function* mode(): AsyncGenerator<Finding> {
  const installation = await Installation.current()
  const refusal = installation.refusal()
  if (refusal) return yield failed(refusal.problem, refusal.fix)

  yield installation.isRehearsal
    ? warning('This is a rehearsal.', 'For the real contest, use a new database and a live key.')
    : ok(`The database was made in ${installation.mode} mode.`)
  const otherZone = installation.timeZoneHindrance()
  if (otherZone) yield failed(otherZone.problem, otherZone.fix)
}

export async function* keys(): AsyncGenerator<Finding> {
  const recorded = new RecordedKeys(await Installation.current())
  yield findingOf(await recorded.hindrance(), 'The database accepts both keys.')
}

export async function* clock(): AsyncGenerator<Finding> {
  const { rows } = await db.rawQuery('select clock_timestamp() as time')
  yield (
    clockAgainst('the database', rows[0].time) ??
    ok(`It is ${now().toFormat('yyyy-MM-dd HH:mm:ss')} in ${contestTimeZone}.`)
  )
}

/** The deadline is kept by this machine's clock, to the second. */
export function clockAgainst(other: string, time: Date): Finding | undefined {
  const seconds = Math.round(Math.abs(now().toMillis() - time.getTime()) / 1000)
  if (seconds <= 2) return undefined
  return failed(`This machine's clock is ${seconds} seconds from that of ${other}.`, SYNCHRONISE)
}

function findingOf(refusal: StartRefusal | undefined, otherwise: string): Finding {
  return refusal ? failed(refusal.problem, refusal.fix) : ok(otherwise)
}
