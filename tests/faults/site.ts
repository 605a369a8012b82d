import { join } from 'node:path'
import Postgres from '#bench/stage/postgres'
import { Program } from '#bench/stage/processes'
import Nginx from '#tests/support/nginx'
import { freePort } from '#tests/support/ports'
import { startPgBouncer } from './proxies.js'
import Server from './server.js'

/** The shipped nginx with TLS, two servers, PgBouncer, PostgreSQL and one sandbox, with the demo contest. */
export default class Site {
  declare url: string
  declare nginx: Nginx
  declare postgres: Postgres
  declare pgBouncer: Program
  declare servers: Server[]
  database = 'tiara'
  #sandboxUrl = ''
  #pgBouncerPort = 0

  constructor(
    readonly build: string,
    readonly folder: string
  ) {}

  async open(): Promise<void> {
    this.postgres = await Postgres.start(this.folder)
    await this.postgres.query('postgres', `create database ${this.database}`)
    this.#pgBouncerPort = await freePort()
    this.startPgBouncer()

    const serverPorts = [await freePort(), await freePort()]
    this.nginx = await Nginx.start({ folder: join(this.folder, 'nginx'), serverPorts })
    this.url = this.nginx.url
    await this.#startSandbox()

    this.servers = serverPorts.map((it, index) => this.#serverAt(it, `tiara${index + 1}`))
    await Promise.all(this.servers.map((server) => server.start()))
  }

  startPgBouncer(): void {
    this.pgBouncer = startPgBouncer(this.folder, this.#pgBouncerPort, this.postgres.port)
  }

  /** Past PgBouncer. */
  query(sql: string, values?: unknown[]): Promise<any[]> {
    return this.postgres.query(this.database, sql, values)
  }

  /** One of the sandbox's controls, such as `stripe/pay`. */
  async control(name: string, ...values: unknown[]): Promise<any> {
    const url = `${this.#sandboxUrl}/control/${name}`
    const response = await fetch(url, { method: 'POST', body: JSON.stringify(values) })
    const { result, error } = (await response.json()) as any
    if (error) throw new Error(`${name}: ${JSON.stringify(error)}`)
    return result
  }

  async #startSandbox(): Promise<void> {
    const port = String(await freePort())
    this.#sandboxUrl = `http://127.0.0.1:${port}`
    const args = [join(this.build, 'sandbox/main.js'), '--port', port, '--app-url', this.url]
    const settings = { NODE_EXTRA_CA_CERTS: this.nginx.authority.file }
    const log = join(this.folder, 'sandbox.log')
    await new Program(args, settings, log).listeningAt(this.#sandboxUrl)
  }

  #serverAt(port: number, name: string): Server {
    const database = `127.0.0.1:${this.#pgBouncerPort}/${this.database}`
    return new Server(name, this, {
      PORT: String(port),
      APP_URL: this.url,
      // The name tells in pg_stat_activity whose statement is whose.
      DATABASE_URL: `postgres://postgres@${database}?application_name=${name}`,
      SANDBOX_URL: this.#sandboxUrl,
      DATA_DIR: join(this.folder, 'keys'),
      LOG_LEVEL: 'info',
      TRUSTED_PROXIES: 'loopback',
    })
  }
}
