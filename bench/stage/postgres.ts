import { execFile, execFileSync } from 'node:child_process'
import { chownSync, existsSync, globSync, mkdirSync, readFileSync } from 'node:fs'
import { totalmem } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import pg from 'pg'
import { freePort } from '#tests/support/ports'
import { childrenOf, cpuSecondsOf, whenDone } from './processes.js'

/** Durability is at PostgreSQL's defaults. Memory and the log are sized as its manual advises. */
const SETTINGS = {
  fsync: 'on',
  synchronous_commit: 'on',
  shared_buffers: `${Math.min(4096, Math.round(totalmem() / 4 / 2 ** 20))}MB`,
  max_wal_size: '8GB',
  max_connections: 200,
  listen_addresses: '127.0.0.1',
  unix_socket_directories: `''`,
}

/** Debian keeps the server's programs off the PATH. */
export function postgresProgram(name: string): string {
  return globSync(`/usr/lib/postgresql/*/bin/${name}`).sort().at(-1) ?? name
}

/** A PostgreSQL server of the benchmark's own, on loopback. */
export default class Postgres {
  static async start(folder: string): Promise<Postgres> {
    const postgres = new Postgres(join(folder, 'postgres'), await freePort())
    if (!existsSync(postgres.data)) await postgres.#create()
    await postgres.resume()
    whenDone(() => existsSync(postgres.#pidFile) && postgres.stop('fast'))
    return postgres
  }

  private constructor(
    private data: string,
    readonly port: number
  ) {}

  /** `immediate` is as a crash: the next start recovers from the log. */
  stop(mode: 'fast' | 'immediate'): Promise<unknown> {
    return this.#run('pg_ctl', 'stop', `--mode=${mode}`, '--timeout=600')
  }

  resume(): Promise<unknown> {
    const settings = Object.entries({ ...SETTINGS, port: this.port })
    const options = settings.map((pair) => `-c ${pair.join('=')}`).join(' ')
    return this.#run('pg_ctl', 'start', '--log', join(this.data, 'log'), '--options', options)
  }

  urlOf(database: string): string {
    return `postgres://postgres@127.0.0.1:${this.port}/${database}`
  }

  async query(database: string, sql: string, values?: unknown[]): Promise<any[]> {
    const client = new pg.Client(this.urlOf(database))
    await client.connect()
    const { rows } = await client.query(sql, values).finally(() => client.end())
    return rows
  }

  /**
   * Makes the database `name` afresh, as a copy of what `load` gives. The original stays, so that
   * a kept folder need not be loaded again.
   */
  async provide(name: string, load: (database: string) => Promise<unknown>): Promise<void> {
    const run = (sql: string) => this.query('postgres', sql)
    const original = `${name}_loaded`
    const found = await run(`select from pg_database where datname = '${original}'`)
    await run(`drop database if exists ${name}`)
    if (found.length === 0) {
      await run(`create database ${name}`)
      // For the load alone: a copy does not take a database's settings with it.
      await run(`alter database ${name} set work_mem = '256MB'`)
      await run(`alter database ${name} set maintenance_work_mem = '512MB'`)
      await load(name)
      await this.query(name, 'vacuum analyze')
      await run(`alter database ${name} rename to ${original}`)
    }
    await run(`create database ${name} template ${original} strategy file_copy`)
  }

  async pgbench(database: string, ...args: string[]): Promise<string> {
    const program = postgresProgram('pgbench')
    const { stdout } = await promisify(execFile)(program, [...args, this.urlOf(database)])
    return stdout
  }

  /** Of all its processes, those that have ended included. */
  get cpuSeconds(): number {
    const main = Number.parseInt(readFileSync(this.#pidFile, 'utf8'))
    return [main, ...childrenOf(main)].reduce((sum, pid) => sum + cpuSecondsOf(pid), 0)
  }

  get #pidFile(): string {
    return join(this.data, 'postmaster.pid')
  }

  async #create(): Promise<void> {
    const owner = unprivilegedUser()
    mkdirSync(this.data, { recursive: true })
    if (owner) chownSync(this.data, owner.uid, owner.gid)
    const options = ['--username=postgres', '--auth=trust', '--encoding=UTF8', '--locale=C.UTF-8']
    await this.#run('initdb', ...options)
  }

  #run(name: string, ...args: string[]): Promise<unknown> {
    const options = { ...unprivilegedUser(), cwd: '/' }
    return promisify(execFile)(postgresProgram(name), ['-D', this.data, ...args], options)
  }
}

/** PostgreSQL and PgBouncer refuse to run as root. Anyone else runs them as herself. */
export function unprivilegedUser(): { uid: number; gid: number } | undefined {
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody']))
  return process.getuid!() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined
}
