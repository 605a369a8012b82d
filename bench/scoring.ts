// Scores 500 candidates by 20 judges in 5 parts, in a throwaway database beside DATABASE_URL's:
//   node --import=@poppinss/ts-exec bench/scoring.ts
import { execFile } from 'node:child_process'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { ApplicationService } from '@adonisjs/core/types'
import { BY as by } from './loaders/loading.js'
import { inThrowawayDatabase } from './loaders/throwaway.js'

const [CANDIDATES, JUDGES, PARTS] = [500, 20, 5]
const ROUNDS = 7
const MOST_MS = 1000

if (!process.env.DATABASE_URL) {
  console.error('Set DATABASE_URL to a PostgreSQL server.')
  process.exit(2)
}

const CONTEST = `
  insert into voting_periods (name, starts_at, ends_at, is_active, activated_at, created_at, updated_at)
  values ('Benchmark', '2020-04-01 00:00+09', '2020-04-30 23:59:59+09', true, now(), now(), now());
  insert into candidates (name, created_at, updated_at)
  select 'Fictional ' || n, now(), now() from generate_series(1, ${CANDIDATES}) n;
  insert into entries (period_id, candidate_id, number, created_at) select 1, id, id, now() from candidates`

const parts = Array.from({ length: PARTS }, (_, at) => ({
  key: `part${at}`,
  name: `Part ${at}`,
  kind: 'judged' as const,
  weight: 100 / PARTS,
  max: 10 + at,
  dropHighAndLow: at % 2 === 0,
}))

/** Prints and gives the median time of `work`. */
async function measure(step: string, work: () => Promise<unknown>, rounds = 1): Promise<number> {
  const times: number[] = []
  while (times.length < rounds) {
    const start = performance.now()
    await work()
    times.push(performance.now() - start)
  }
  const median = times.sort((a, b) => a - b)[rounds >> 1]
  console.log(`${step}: ${Math.round(median)} ms`)
  return median
}

async function run(app: ApplicationService, file: string): Promise<void> {
  const { default: db } = await import('@adonisjs/lucid/services/db')
  const { default: Judge } = await import('#models/scoring/judge')
  const { default: VotingPeriod } = await import('#models/voting_period')
  const { ledgerDownload } = await import('#queries/ledger/ledger_download')
  const { default: PublicResults } = await import('#queries/public_results')
  const { resultOf } = await import('#queries/scoring/result')
  const { default: Certification } = await import('#services/ledger/certification')
  const { default: ScoreBook } = await import('#services/scoring/score_book')
  const { default: ScoringPlan } = await import('#services/scoring/scoring_plan')

  await db.rawQuery(CONTEST)
  const period = await VotingPeriod.activeOrFail()
  await new ScoringPlan(period).set({ parts, tieBreak: ['part0'] }, { by })
  for (let n = 1; n <= JUDGES; n++) await Judge.add(period, { name: `Fictional ${n}` }, { by })
  const scores = Array.from({ length: CANDIDATES * JUDGES * PARTS }, (_, n) => ({
    candidateId: (n % CANDIDATES) + 1,
    judgeId: (Math.floor(n / CANDIDATES) % JUDGES) + 1,
    part: parts[Math.floor(n / CANDIDATES / JUDGES)].key,
    score: (((n * n) % 7919) % 1001) / 100,
  }))
  await measure(`Record ${scores.length} scores`, () =>
    new ScoreBook(period).record(scores, { by })
  )

  const read = () => db.from('scores').select('candidate_id', 'part', 'judge_id', 'hundredths')
  const reading = await measure('Only read them', () => read().exec(), ROUNDS)
  const scoring = await measure('Work out the result', () => resultOf(period), ROUNDS)
  console.log(`That is ${(scoring / reading).toFixed(1)} times the reading.`)
  if (scoring >= MOST_MS) process.exitCode = 1

  await measure('Seal, check and certify', () => new Certification(period, { by }).run())
  await writeFile(file, ledgerDownload(await PublicResults.ofPeriodOrFail(period.id), 'staff'))
  const script = app.makePath('resources/ledger/recount.mjs')
  await measure('Recount', () => promisify(execFile)(process.execPath, [script, file]))
}

const folder = await mkdtemp(join(tmpdir(), 'tiara-bench-'))
try {
  await inThrowawayDatabase((app) => run(app, join(folder, 'ledger.jsonl')))
} finally {
  await rm(folder, { recursive: true })
}
