import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { getActiveTestOrFail } from '@japa/runner'
import { Secret } from '@adonisjs/core/helpers'
import app from '@adonisjs/core/services/app'
import db from '@adonisjs/lucid/services/db'
import Voiding from '#models/voiding'
import Certification from '#services/ledger/certification'
import Ledger from '#services/ledger/ledger'
import env from '#start/env'
import { contestDay, now } from '#support/time/clock'
import { travelTo } from '#tests/support/clock'
import { TESTER } from '#tests/support/contest'
import { Visitor } from '#tests/support/visitor'

export function sha256(...parts) {
  return parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest()
}

export function voidVote(vote, action = 'void', reason = '組織的な投票') {
  return Voiding.create({ action, voteId: vote.id, actorName: 'test', reason })
}

/** Many free votes in one statement, each from a new voter. */
export async function castInBulk({ periodId, candidateId }, howMany, client = db) {
  await client.rawQuery(
    `with voters as (
       insert into users (provider, provider_id, last_login_at, created_at)
       select 'facebook', gen_random_uuid(), :now, :now from generate_series(1, :howMany) returning id
     )
     insert into votes (period_id, candidate_id, user_id, kind, cast_at, contest_day, receipt_code)
     select :periodId, :candidateId, id, 'free', :now, :day, 'BULK-' || id from voters`,
    { periodId, candidateId, howMany, now: now().toJSDate(), day: contestDay(now()) }
  )
}

export function closeAndCertify(period) {
  travelTo(period.closesAt.plus({ hours: 1 }))
  return new Certification(period, { by: TESTER }).run()
}

/** Seals what is waiting and fetches `ledger.jsonl`. */
export async function downloadLedger(period) {
  await Ledger.sealAll()
  return (await new Visitor().get(`/periods/${period.id}/ledger.jsonl`)).body
}

export async function downloadCheckpoint(period) {
  await Ledger.sealAll()
  return (await new Visitor().get(`/periods/${period.id}/checkpoint.json`)).body
}

export function recordsOf(ledger, ...types) {
  const records = ledger.trimEnd().split('\n').map(JSON.parse)
  return records.filter(({ type }) => types.length === 0 || types.includes(type))
}

/** Runs the recount script in a process of its own. `files` are the texts of options such as `proof`. */
export async function recount(
  ledger,
  { args = [], script = 'resources/ledger/recount.mjs', ...files } = {}
) {
  const folder = await mkdtemp(join(tmpdir(), 'tiara-recount-'))
  for (const [name, text] of Object.entries({ ledger, ...files })) {
    await writeFile(join(folder, name), text)
  }
  const options = Object.keys(files).flatMap((name) => [`--${name}`, name])
  return new Promise((resolve) => {
    execFile(
      process.env.RECOUNT_NODE ?? process.execPath,
      [app.makePath(script), 'ledger', ...options, ...args],
      { cwd: folder },
      (error, stdout, stderr) => resolve({ exitCode: error?.code ?? 0, stdout, stderr })
    )
  }).finally(() => rm(folder, { recursive: true }))
}

/** As if the server had been restarted with this seed, until the test ends. */
export function useSigningKey(seed) {
  const before = env.get('LEDGER_SIGNING_KEY')
  const set = (secret) => {
    env.set('LEDGER_SIGNING_KEY', secret)
    process.env.LEDGER_SIGNING_KEY = secret.release()
  }
  getActiveTestOrFail().cleanup(() => set(before))
  set(new Secret(seed))
}

/** Runs SQL as an operator with full rights would: with every trigger and foreign key off. */
export function tamper(sql) {
  return db.transaction((trx) =>
    trx.rawQuery(`set local session_replication_role = replica; ${sql}`)
  )
}
