import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { freePort } from '#tests/support/ports'
import Browser from '../browser.js'
import { Owner } from '../people.js'
import type Rehearsal from '../rehearsal.js'
import Server from '../server.js'

const DATABASE = 'growth'

/** The larger contest has so many times the candidates. The square would be 64. */
const TIMES = 8

/** Twice what is in proportion, for a busy machine. */
const MOST_GROWTH = 2 * TIMES

/** Quicker than this, a time is mostly noise. */
const SHORTEST_MS = 25

/** As long as the results are cached. */
const CACHES_MS = 1000

const PAGES = [
  ...['/', '/ranking', '/ranking?q=1', '/candidates/1', '/api/v1/ranking', '/sitemap.xml'],
  ...['/embed/ranking', '/audit', '/admin', '/admin/candidates', '/admin/exports/results'],
  ...['/admin/candidates/export?period=:id&format=csv', '/admin/periods/:id/stage/cards'],
]

const CERTIFIED_PAGES = ['/periods/:id/certificate', '/periods/:id/ledger.jsonl']

const ADD_CANDIDATES = `
  with added as (
    insert into candidates (name, display_order, created_at, updated_at)
    select '架空 ' || number, number, now(), now()
    from generate_series((select count(*)::int + 1 from entries where period_id = $1), $2) number
    returning id, display_order
  )
  insert into entries (period_id, candidate_id, number, created_at)
  select $1, id, 1000 + display_order, now() from added`

/** Times the same pages and commands in two contests, the larger at the most that a sheet may hold. */
export async function growTheContest(rehearsal: Rehearsal): Promise<void> {
  const most = rehearsal.isShort ? 2400 : 10_000
  const contest = await GrowingContest.open(rehearsal)
  const small = await contest.timesAt(most / TIMES)
  const large = await contest.timesAt(most)
  await contest.close()

  const growth = [...large]
    .map(([what, ms]) => ({ what, times: ms / Math.max(small.get(what)!, SHORTEST_MS) }))
    .sort((a, b) => b.times - a.times)
  const told = ({ what, times }: (typeof growth)[0]) =>
    `${what} took ${times.toFixed(1)} times as long`
  const [cold, reload] = ['A cold page', 'A reload'].map(
    (what) => `${Math.round(small.get(what)!)} and ${Math.round(large.get(what)!)} ms`
  )
  rehearsal.judge(
    `${most / TIMES} and ${most} candidates`,
    `a cold page took ${cold}, and a reload ${reload}; of ${growth.length}, at worst ${told(growth[0])}`,
    [
      ...growth.filter(({ times }) => times > MOST_GROWTH).map(told),
      large.get('A reload')! > large.get('A cold page')! / 2 &&
        'A reload costs as a cold page does',
    ]
  )
}

class GrowingContest {
  #times = new Map<string, number>()

  static async open(rehearsal: Rehearsal): Promise<GrowingContest> {
    const { site } = rehearsal
    await site.postgres.query('postgres', `create database ${DATABASE}`)
    const port = await freePort()
    const server = new Server(DATABASE, site, {
      ...site.servers[0].settings,
      PORT: String(port),
      APP_URL: `http://127.0.0.1:${port}`,
      DATABASE_URL: `postgres://postgres@127.0.0.1:${site.postgres.port}/${DATABASE}`,
      RUN_JOBS: 'false',
    })
    await server.start()
    const owner = new Owner(new Browser(server.url))
    await owner.setUp(
      /^http\S+/m.exec(await server.command('admin:create', 'owner@example.com'))![0]
    )
    return new GrowingContest(rehearsal, server, owner.browser)
  }

  private constructor(
    private rehearsal: Rehearsal,
    private server: Server,
    private browser: Browser
  ) {}

  async timesAt(candidates: number): Promise<Map<string, number>> {
    this.#times = new Map()
    const [{ id }] = await this.#query('select id from voting_periods where is_active')
    await this.#query(ADD_CANDIDATES, [id, candidates])
    await this.#query('analyze')

    for (let round = 0; round < 2; round++) {
      await this.#query(`update candidates set motto = $1 where id = 1`, [`Round ${round}`])
      for (const what of ['A cold page', 'A reload']) {
        await sleep(CACHES_MS)
        await this.#time(what, () => this.#read('/candidates/1'))
      }
      await this.#timePages(PAGES, id)
    }
    if (!this.rehearsal.isShort) await this.#finishTheRound(id)
    return this.#times
  }

  async close(): Promise<void> {
    await this.server.program.stop('SIGTERM')
  }

  /** The short drill leaves these out, since each command takes seconds to start. */
  async #finishTheRound(id: number): Promise<void> {
    const sheet = join(this.rehearsal.site.folder, 'candidates.csv')
    await this.#command('candidates:export', sheet, '--force')
    await this.#command('candidates:import', sheet)
    await this.#command('period:close', '--reason', 'A drill', '--force')
    await this.#command('period:certify', '--force')
    await this.#command('ledger:check')
    await this.#timePages(CERTIFIED_PAGES, id)

    const dates = ['--starts', new Date().toISOString(), '--ends', '2099-01-01']
    await this.#command(
      'period:rotate',
      '--name',
      `After ${id}`,
      ...dates,
      '--carry',
      'all',
      '--force'
    )
  }

  async #timePages(paths: string[], id: number): Promise<void> {
    for (const path of paths) await this.#time(path, () => this.#read(path.replace(':id', `${id}`)))
  }

  #command(name: string, ...args: string[]): Promise<void> {
    return this.#time(name, () => this.server.command(name, ...args))
  }

  async #read(path: string): Promise<void> {
    const { status } = await this.browser.get(path)
    if (status !== 200) throw new Error(`${path} was answered with ${status}.`)
  }

  /** Of several tries, the quickest is the least disturbed. */
  async #time(what: string, work: () => Promise<unknown>): Promise<void> {
    const began = performance.now()
    await work()
    this.#times.set(what, Math.min(this.#times.get(what) ?? Infinity, performance.now() - began))
  }

  #query(sql: string, values?: unknown[]): Promise<any[]> {
    return this.rehearsal.site.postgres.query(DATABASE, sql, values)
  }
}
