// Takes a ledger through its life in a throwaway database beside the one that DATABASE_URL names:
//   node --import=@poppinss/ts-exec bench/ledger.ts [--votes 1000000] [--node PATH_OF_NODE_20]
import { execFile } from 'node:child_process'
import { createWriteStream } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { pipeline } from 'node:stream/promises'
import { parseArgs, promisify } from 'node:util'
import type { ApplicationService } from '@adonisjs/core/types'
import { inThrowawayDatabase } from './loaders/throwaway.js'

const DAYS = 10

const { values } = parseArgs({
  options: {
    votes: { type: 'string', default: '1000000' },
    node: { type: 'string', default: process.execPath },
  },
})
const voters = Math.ceil(Number(values.votes) / DAYS)
if (!process.env.DATABASE_URL || !(voters > 0)) {
  console.error('Set DATABASE_URL to a PostgreSQL server, and give --votes as a number.')
  process.exit(2)
}

const CONTEST = `
  insert into voting_periods (name, starts_at, ends_at, is_active, activated_at, created_at, updated_at)
  values ('Benchmark', '2026-04-01 00:00+09', '2026-04-30 23:59:59+09', true, now(), now(), now());
  insert into candidates (name, created_at, updated_at)
  select 'Fictional ' || n, now(), now() from generate_series(1, 10) n;
  insert into entries (period_id, candidate_id, number, created_at) select 1, id, id, now() from candidates;
  insert into users (provider, provider_id, last_login_at, created_at)
  select 'facebook', n, now(), now() from generate_series(1, ${voters}) n;
  analyze`

const VOTES_OF_A_DAY = `
  insert into votes (period_id, candidate_id, user_id, kind, cast_at, contest_day, receipt_code)
  select 1, 1 + floor(10 * random() ^ 2), id, 'free',
    timestamptz '2026-04-01 00:00+09' + (:day + (id - 1.0) / ${voters}) * interval '24 hours',
    date '2026-04-01' + cast(:day as integer), concat(cast(:day as text), '-', id)
  from users order by id`

const VOID_ONE_IN_A_HUNDRED = `
  insert into voidings (action, vote_id, actor_name, reason, created_at)
  select 'void', id, 'benchmark', 'benchmark', now() from votes where id % 100 = 0`

/** Loaded before the recount script. The kernel's own peak would include this process's memory. */
const METER = `data:text/javascript,
  let rss = 0;
  setInterval(() => (rss = Math.max(rss, process.memoryUsage.rss())), 10).unref();
  process.on('exit', () => console.error(JSON.stringify({ rss, ...process.cpuUsage(), node: process.version })))`

const megabytes = (bytes: number): number => Math.round(bytes / 2 ** 20)
const secondsSince = (start: number): number => Math.round(performance.now() - start) / 1000

/** Prints how long a step took, and the most memory and longest pause that it cost this process. */
async function measure<T>(step: string, work: () => Promise<T>): Promise<T> {
  let rss = process.memoryUsage.rss()
  const sampler = setInterval(() => (rss = Math.max(rss, process.memoryUsage.rss())), 10)
  const pauses = monitorEventLoopDelay({ resolution: 1 })
  pauses.enable()
  const start = performance.now()
  const outcome = await work().finally(() => clearInterval(sampler))
  pauses.disable()
  const pause = Math.round(pauses.max / 1e6)
  console.log(`${step}: ${secondsSince(start)} s, ${megabytes(rss)} MB, longest pause ${pause} ms`)
  return outcome
}

async function run(app: ApplicationService, file: string): Promise<void> {
  const { default: db } = await import('@adonisjs/lucid/services/db')
  const { default: Ledger } = await import('#services/ledger/ledger')
  const { checkLedger } = await import('#services/ledger/checking')
  const { ledgerDownload } = await import('#queries/ledger/ledger_download')
  const { default: PublicResults } = await import('#queries/public_results')
  const { default: Receipt } = await import('#queries/ledger/receipt')

  await db.rawQuery(CONTEST)
  await measure(`Insert ${voters * DAYS} votes in bulk`, async () => {
    for (let day = 0; day < DAYS; day++) await db.rawQuery(VOTES_OF_A_DAY, { day })
    await db.rawQuery(VOID_ONE_IN_A_HUNDRED)
  })

  const sealed = await measure('Seal the backlog', () => Ledger.sealAll())
  await db.rawQuery('vacuum analyze')
  await measure('Seal with nothing waiting', () => Ledger.sealAll())
  await measure('Find and prove 100 receipts', async () => {
    for (let n = 1; n <= 100; n++) {
      const receipt = await Receipt.find(`${n % DAYS}-${Math.ceil((voters * n) / 100)}`)
      await receipt!.proof()
    }
  })
  const check = await measure('Check', () => checkLedger(1))
  if (!check.hasPassed) throw new Error(JSON.stringify(check.differences))

  const results = await PublicResults.ofPeriodOrFail(1)
  await measure('Download', () => pipeline(ledgerDownload(results), createWriteStream(file)))

  const script = app.makePath('resources/ledger/recount.mjs')
  const start = performance.now()
  const { stdout, stderr } = await promisify(execFile)(values.node, [
    '--import',
    METER,
    script,
    file,
    '--json',
  ])
  const { rss, user, system, node } = JSON.parse(stderr)
  const cpu = ((user + system) / 1e6).toFixed(1)
  console.log(
    `Recount ${sealed} entries on Node ${node}: ${secondsSince(start)} s (${cpu} s of CPU), ${megabytes(rss)} MB`
  )

  const totalsOf = (rows: { votes: number | null }[]): string => rows.map((it) => it.votes).join()
  if (totalsOf(JSON.parse(stdout).ranking) !== totalsOf(results.ranked)) {
    throw new Error('The recount differs from the site')
  }
}

const folder = await mkdtemp(join(tmpdir(), 'tiara-bench-'))
try {
  await inThrowawayDatabase((app) => run(app, join(folder, 'ledger.jsonl')))
} finally {
  await rm(folder, { recursive: true })
}
