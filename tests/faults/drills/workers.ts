import { appendFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { HEAP_FLAGS } from '../../../bin/heap_flags.js'
import Browser from '../browser.js'
import InstalledServer, { procFile } from '../installed_server.js'
import type Rehearsal from '../rehearsal.js'
import { until } from '../waiting.js'

/** Of a role that PostgreSQL holds to it. Three pools of the default size would take 39. */
const CONNECTIONS = 26

const BURSTS = [2, 30, 1, 4, 1, 1, 12]

/** One `tiara start` with two workers takes the place of both servers, and is then put to the test. */
export default class Workers {
  #server: InstalledServer
  #mostConnections = 0
  #isOver = false

  constructor(private rehearsal: Rehearsal) {
    const { site } = rehearsal
    this.#server = new InstalledServer(site, {
      ...site.servers[0].settings,
      DATABASE_URL: site.postgres.urlOf(site.database).replace('postgres@', 'workers@'),
      WEB_CONCURRENCY: '2',
    })
  }

  async run(): Promise<void> {
    const { site, isShort } = this.rehearsal
    const [first, second] = site.servers
    await site.query(`create role workers login connection limit ${CONNECTIONS} in role postgres`)
    await first.program.stop()
    await this.#server.start()
    await second.program.stop()
    site.servers = [this.#server]

    await this.#reload(isShort ? 1 : 10)
    await this.#reloadInVain()
    await this.#killWorker()
    if (!isShort) await this.#keepWorkerFromStarting()
    if (!isShort) await this.#reloadWithMigration()

    await second.start()
    site.servers = [second]
    await this.#killPrimary()
    await first.start()
    site.servers = [first, second]
  }

  #reload(times: number): Promise<void> {
    const server = this.#server
    return this.rehearsal.drill('Reloads', [], async () => {
      const pressing = this.#press()
      appendFileSync(server.file('bin/server.js'), `\nconsole.log('From the new package')`)
      server.saveSettings({ CHANGED: 'yes' })
      for (let turn = 1; turn <= times; turn++) await server.reload()
      this.#isOver = true
      const posts = await pressing

      const { workers } = server
      const flags = HEAP_FLAGS.join('\0')
      this.#expect({
        'two workers': workers.length === 2,
        'the new .env': workers.every((pid) => procFile(pid, 'environ').includes('CHANGED=yes')),
        'the new package': server.timesSaid('From the new package') === 2 * times,
        "the heap's flags": workers.every((pid) => procFile(pid, 'cmdline').includes(flags)),
        'no refused connection': server.timesSaid('too many connections') === 0,
        'one welcome': server.timesSaid('Tiara is running') === 1,
      })
      const connections = `at most ${this.#mostConnections} of ${CONNECTIONS} database connections`
      return `${times} beside ${posts} POSTs in bursts, with ${connections}`
    })
  }

  /** It leaves the bad `.env` in place, where the next drill's new worker must not read it. */
  #reloadInVain(): Promise<void> {
    const server = this.#server
    return this.rehearsal.drill('A reload with a bad setting', [], async () => {
      const before = String(server.workers)
      server.saveSettings({ CONTEST_TIME_ZONE: 'Asia/Tokio' })
      process.kill(server.program.pid, 'SIGHUP')
      await until('the reload to be given up', () => server.timesSaid('given up'))
      this.#expect({
        'the same workers': String(server.workers) === before,
        'the cause, once': server.timesSaid('Asia/Tokio') === 1,
      })
    })
  }

  #killWorker(): Promise<void> {
    const server = this.#server
    return this.rehearsal.drill('A worker is killed', [502], async () => {
      const starts = server.timesSaid('From the new package')
      process.kill(server.workers[0], 'SIGKILL')
      await until('another worker', () => server.timesSaid('From the new package') > starts)
      this.#expect({ 'two workers': server.workers.length === 2 })
    })
  }

  #keepWorkerFromStarting(): Promise<void> {
    const server = this.#server
    return this.rehearsal.drill('Its replacement cannot start', [502], async () => {
      const starts = server.timesSaid('From the new package')
      const entry = server.file('bin/server.js')
      renameSync(entry, `${entry}.kept`)
      writeFileSync(entry, `console.log('A try'); console.error('It is broken'); process.exit(1)`)
      process.kill(server.workers[0], 'SIGKILL')
      await sleep(10_000)
      renameSync(`${entry}.kept`, entry)
      await until('another worker', () => server.timesSaid('From the new package') > starts)

      const tries = server.timesSaid('A try')
      this.#expect({
        'two to four tries': tries >= 2 && tries <= 4,
        'the cause, once': server.timesSaid('It is broken') === 1,
      })
      return `${tries} tries in 10 s`
    })
  }

  /** And without it again, for the sake of the drills that follow. */
  #reloadWithMigration(): Promise<void> {
    const server = this.#server
    return this.rehearsal.drill('A reload that migrates', [503], async () => {
      const name = 'database/migrations/9999_drill'
      const source = `import { sqlMigration } from '#database/sql_migration'
        export default sqlMigration('select 1')`
      writeFileSync(server.file(`${name}.js`), source)
      server.saveSettings()
      const old = server.workers
      const starts = server.timesSaid('From the new package')
      const reloading = server.reload()
      await until('the old workers to end', () => old.every((pid) => !procFile(pid, 'cmdline')))
      const fresh = server.timesSaid('From the new package') - starts
      await reloading

      rmSync(server.file(`${name}.js`))
      const forget = 'delete from adonis_schema where name = $1 returning name'
      const forgotten = await this.rehearsal.site.query(forget, [name])
      await server.reload()
      this.#expect({
        'the migration': forgotten.length === 1,
        'both old workers to make way for the first new one': fresh === 1,
      })
    })
  }

  #killPrimary(): Promise<void> {
    return this.rehearsal.drill('The primary is killed', [], async () => {
      const { workers, program } = this.#server
      await program.stop('SIGKILL')
      await until('its workers to end', () => workers.every((pid) => !procFile(pid, 'cmdline')))
    })
  }

  /**
   * nginx never repeats a POST, and uneven bursts leave it idle connections to pick up again at any
   * moment. These are unsigned, so Tiara's own answer is 400.
   */
  async #press(): Promise<number> {
    const { site, audience } = this.rehearsal
    const browser = new Browser(site.url)
    const post = async () => {
      const { status } = await browser.post('/webhooks/facebook/deauthorize')
      if (status !== 400) audience.problems.push(`A POST in a burst got ${status}.`)
    }
    let posts = 0
    for (let turn = 0; !this.#isOver; turn++) {
      const length = BURSTS[turn % BURSTS.length]
      const [[{ count }]] = await Promise.all([
        site.query(`select count(*)::integer from pg_stat_activity where usename = 'workers'`),
        ...Array.from({ length }, post),
        sleep(100),
      ])
      this.#mostConnections = Math.max(this.#mostConnections, count)
      posts += length
    }
    return posts
  }

  #expect(facts: Record<string, boolean>): void {
    for (const [fact, holds] of Object.entries(facts)) {
      if (!holds) this.rehearsal.audience.problems.push(`Expected ${fact}.`)
    }
  }
}
