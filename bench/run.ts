// The benchmark of the final night. docs/performance.md says what each row measures.
import { spawnSync } from 'node:child_process'
import { chmodSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { availableParallelism, cpus, tmpdir, totalmem } from 'node:os'
import { join } from 'node:path'
import { PATH } from '#tests/support/nginx'
import { currentBuild } from '../bin/checkout/build.js'
import { readOptions, USAGE, type Options } from './options.js'
import { rateOf, resultOf, rounded, tableOf, type Sample } from './report.js'
import { chooseRows, planRows, type Row } from './rows.js'
import Postgres, { postgresProgram } from './stage/postgres.js'
import { endAll, stolenSeconds, whenDone } from './stage/processes.js'
import Stage from './stage/stage.js'
import type { Work } from './works/work.js'

/** A turn that loses this share of the CPU to a virtual machine's host says so. */
const NOTABLY_STOLEN = 0.02

async function benchmark(options: Options): Promise<boolean> {
  const stage = await openStage(options)
  const plan = planRows(options)
  const rows = options.rows ? chooseRows(plan.rows, options.rows) : plan.rows

  const works = new Map<Row, Work>()
  for (const row of rows) {
    progress(`Loading and starting what ${row.name} needs`)
    works.set(row, await row.prepare(stage))
  }

  const samples = new Map(rows.map(({ name }) => [name, [] as Sample[]]))
  const take = async (row: Row, title: string) => {
    const sample = await measure(works.get(row)!, options.seconds, stage)
    samples.get(row.name)!.push(sample)
    const { errors, stolen } = sample
    const busy = stolen < NOTABLY_STOLEN ? '' : `, ${Math.round(stolen * 100)}% of the CPU stolen`
    progress(`${title}: ${row.name}, ${rounded(rateOf(sample))} a second, ${errors} errors${busy}`)
  }

  const timed = rows.filter(({ isRunOnce }) => !isRunOnce)
  progress('Warming up')
  for (const { run, warmUpTurns = 1 } of timed.map((row) => works.get(row)!)) {
    await run(options.seconds * warmUpTurns)
  }
  for (const contest of plan.contests) await contest.sealed()
  for (let round = 1; round <= options.rounds; round++) {
    for (const row of timed) await take(row, `Round ${round} of ${options.rounds}`)
  }
  for (const row of rows.filter(({ isRunOnce }) => isRunOnce)) await take(row, 'Once')

  progress('Counting the votes')
  const results = rows.map((row) => resultOf(row, samples))
  const votes = await Promise.all(plan.contests.map((contest) => contest.audit()))
  const machine = await describeMachine(stage)
  if (options.json) console.log(JSON.stringify({ machine, options, results, votes }, null, 2))
  else console.log([machine, tableOf(results), ...votes.map(describeVotes)].join('\n\n'))

  const isExact = votes.every((counts) => new Set(Object.values(counts)).size === 1)
  return isExact && results.every(({ errors }) => errors === 0)
}

async function openStage({ keep, profile }: Options): Promise<Stage> {
  const tools = ['wrk', 'nginx', ...['initdb', 'pg_ctl', 'pgbench'].map(postgresProgram)]
  const isMissing = (tool: string) => spawnSync(tool, ['-V'], { env: { PATH } }).error
  if (process.platform !== 'linux' || tools.some(isMissing)) {
    throw new Error('The benchmark needs Linux and these: apt install wrk nginx postgresql')
  }
  const build = await currentBuild()

  const folder = keep ?? mkdtempSync(join(tmpdir(), 'tiara-bench-'))
  mkdirSync(folder, { recursive: true })
  // Under root, PostgreSQL runs as another user.
  chmodSync(folder, 0o755)
  if (!keep) whenDone(() => rmSync(folder, { recursive: true }))
  return new Stage(folder, await Postgres.start(folder), build, profile)
}

async function measure(work: Work, seconds: number, { postgres }: Stage): Promise<Sample> {
  const program = work.server?.program
  program?.forgetPeakMemory()
  const before = { app: program?.cpuSeconds ?? 0, database: postgres.cpuSeconds }
  const [began, stolenBefore] = [performance.now(), stolenSeconds()]
  const measured = await work.run(seconds)
  const coreSeconds = ((performance.now() - began) / 1000) * availableParallelism()
  const outcome = { ...measured, stolen: (stolenSeconds() - stolenBefore) / coreSeconds }
  await work.settle?.()
  if (!program) return outcome

  const each = (cpuSeconds: number) => (cpuSeconds * 1e6) / outcome.count
  return {
    ...outcome,
    megabytes: program.peakMegabytes,
    appCpu: each(program.cpuSeconds - before.app),
    databaseCpu: each(postgres.cpuSeconds - before.database),
  }
}

async function describeMachine({ postgres }: Stage): Promise<string> {
  const [{ server_version: version }] = await postgres.query('postgres', 'show server_version')
  const cores = `${availableParallelism()} × ${cpus()[0].model}`
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`
  return `${cores}, ${memory}, Node ${process.versions.node}, PostgreSQL ${version.split(' ')[0]}`
}

function describeVotes(counts: Record<string, number>): string {
  const parts = Object.entries(counts).map(([name, it]) => `${it.toLocaleString('en')} ${name}`)
  return `Votes in this run: ${parts.join(', ')}.`
}

function progress(text: string): void {
  console.error(`[${Math.round(performance.now() / 1000)} s] ${text}`)
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => endAll().then(() => process.exit(1)))
}

try {
  const options = readOptions()
  if (!options) console.log(USAGE)
  else if (!(await benchmark(options))) throw new Error('Some answers or counts were wrong.')
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 1
} finally {
  await endAll()
}
