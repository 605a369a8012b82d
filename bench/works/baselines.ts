import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { percentile, shows } from '../drivers/exchange.js'
import { CONNECTIONS, wrk } from '../drivers/wrk.js'
import Electorate from '../stage/electorate.js'
import { ROOT } from '../stage/processes.js'
import { signedInToTextbook } from '../stage/sessions.js'
import type Stage from '../stage/stage.js'
import type { Server } from '../stage/stage.js'
import { isFile } from './pages.js'
import type { Work } from './work.js'

const BASELINES = join(ROOT, 'bench/baselines')

export async function emptyRoute(stage: Stage): Promise<Work> {
  const server = await stage.startBaseline('empty_route')
  const load = { url: server.url, asks: [{ path: '/' }], check: shows(/^ok$/) }
  return { server, run: (seconds) => wrk(stage.folder, { ...load, seconds }) }
}

export async function staticFile(stage: Stage, bytes: Buffer): Promise<Work> {
  mkdirSync(join(stage.folder, 'public'), { recursive: true })
  writeFileSync(join(stage.folder, 'public/photo.webp'), bytes)
  const server = await stage.startBaseline('static_files')
  const load = { url: server.url, asks: [{ path: '/photo.webp' }], check: isFile(bytes) }
  return { server, run: (seconds) => wrk(stage.folder, { ...load, seconds }) }
}

export async function openTextbook(stage: Stage, voters: number): Promise<Server> {
  const sql = readFileSync(join(BASELINES, 'textbook.sql'), 'utf8').replaceAll(
    ':voters',
    `${voters}`
  )
  await stage.postgres.provide('textbook', (name) => stage.postgres.query(name, sql))
  return stage.startBaseline('textbook')
}

export function textbookRanking(stage: Stage, server: Server): Work {
  const load = {
    url: server.url,
    asks: [{ path: '/ranking' }],
    check: shows(/(data-votes.+){10}/s),
  }
  return { server, run: (seconds) => wrk(stage.folder, { ...load, seconds }) }
}

export async function textbookVote(stage: Stage, server: Server): Promise<Work> {
  const idsOf = async (sql: string, values?: unknown[]) => {
    const rows = await stage.postgres.query('textbook', sql, values)
    return rows.map(({ id }) => id as number)
  }
  const enrol = `insert into users (name) select 'Fictional' from generate_series(1, $1) returning id`
  const electorate = new Electorate({
    ids: await idsOf('select id from users order by random()'),
    signIn: signedInToTextbook,
    enrol: (count) => idsOf(enrol, [count]),
  })
  return { server, run: (seconds) => electorate.voteFlatOut(stage.folder, server.url, seconds) }
}

export function pgbenchInserts(stage: Stage): Work {
  const log = join(stage.folder, 'pgbench')
  return {
    async run(seconds) {
      rmSync(log, { force: true, recursive: true })
      mkdirSync(log)
      const report = await stage.postgres.pgbench(
        'textbook',
        ...['--no-vacuum', `--client=${CONNECTIONS}`, `--time=${Math.ceil(seconds)}`],
        ...[`--file=${join(BASELINES, 'plain_insert.sql')}`, '--log', `--log-prefix=${log}/times`]
      )
      const lines = readdirSync(log).flatMap((file) =>
        readFileSync(join(log, file), 'utf8').trim().split('\n')
      )
      const times = lines.map((line) => Number(line.split(' ')[2]) / 1000)
      return {
        count: times.length,
        errors: Number(/failed transactions: (\d+)/.exec(report)![1]),
        seconds: times.length / Number(/tps = ([\d.]+)/.exec(report)![1]),
        p50: percentile(times, 0.5),
        p99: percentile(times, 0.99),
      }
    },
  }
}
