import pg from 'pg'
import type Server from './server.js'
import type Site from './site.js'

const CAUGHT = `select pid, application_name as name from pg_stat_activity
  where $1 = any(pg_blocking_pids(pid)) and query ~* $2`

/** Holds a lock from outside, so that the app stops at a chosen statement for as long as we like. */
export default class Trap {
  /** `lock` follows LOCK TABLE, and `statement` is a pattern for the one that is to be caught. */
  static async set(site: Site, lock: string, statement = '.'): Promise<Trap> {
    const holder = new pg.Client(site.postgres.urlOf(site.database))
    await holder.on('error', () => {}).connect()
    const { rows } = await holder.query('select pg_backend_pid() as pid')
    await holder.query(`begin; lock table ${lock} mode`)
    return new Trap(site, holder, [rows[0].pid, statement])
  }

  private constructor(
    private site: Site,
    private holder: pg.Client,
    private values: [pid: number, statement: string]
  ) {}

  /** The statements that wait for the lock now. */
  async caught(): Promise<{ pid: number; server: Server }[]> {
    const rows = await this.site.query(CAUGHT, this.values)
    return rows.map(({ pid, name }) => ({
      pid,
      server: this.site.servers.find((server) => server.name === name)!,
    }))
  }

  release(): Promise<void> {
    return this.holder.end()
  }
}
