import { execFile } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseEnv, promisify } from 'node:util'
import sharp from 'sharp'
import Postgres from '#bench/stage/postgres'
import { childrenOf, Program } from '#bench/stage/processes'
import { credentials } from '#sandbox/credentials'
import { until } from '#tests/faults/waiting'
import CertificateAuthority from '#tests/support/certificate_authority'
import Nginx from '#tests/support/nginx'
import OutsideWorld from './outside_world.js'

export const NAME = 'vote.example.jp'

const SHEET = 'エントリー番号,表示名,ローマ字表記\n1,架空 蘭,Ran\n2,架空 葵,Aoi\n3,架空 凛,Rin\n'

/** What an operator does, in the order of the guide, with nothing but the installed package. */
export default class Site {
  declare nginx: Nginx
  declare postgres: Postgres
  declare server: Program
  declare setupLink: string
  readonly url = `https://${NAME}`
  readonly world = new OutsideWorld(this.url)
  readonly authority: CertificateAuthority
  /** The values of `.env` that no log may hold. */
  readonly secrets: string[] = []
  #home: string
  #environment: Record<string, string>

  constructor(
    private installed: string,
    readonly folder: string
  ) {
    this.#home = join(folder, 'srv')
    this.authority = new CertificateAuthority(join(folder, 'tls')).trust()
    this.#environment = {
      PATH: `${join(installed, 'node_modules/.bin')}:${process.env.PATH}`,
      NODE_EXTRA_CA_CERTS: this.authority.file,
      NODE_COMPILE_CACHE: join(folder, 'compile_cache'),
    }
  }

  async open(): Promise<void> {
    mkdirSync(join(this.#home, 'photos'), { recursive: true })
    await this.world.open(this.authority)
    this.#saveSettings(await this.#createDatabase())
    await this.tiara('db:seed')
    await this.#start()
    await this.#createContest()
  }

  /** Gives what the command prints, and throws if it fails. */
  tiara(...args: string[]): Promise<string> {
    return this.run('tiara', ...args)
  }

  async run(program: string, ...args: string[]): Promise<string> {
    const options = { cwd: this.#home, env: this.#environment }
    const { stdout } = await promisify(execFile)(program, args, options)
    return stdout
  }

  async #createDatabase(): Promise<string> {
    this.postgres = await Postgres.start(this.folder)
    const password = this.#newSecret()
    const run = (sql: string) => this.postgres.query('postgres', sql)
    await run(`create role tiara login password '${password}'`)
    await run(`create database tiara owner tiara encoding 'UTF8' template template0`)
    return `postgres://tiara:${password}@127.0.0.1:${this.postgres.port}/tiara`
  }

  /** The guide's own example, with its blanks filled in. */
  #saveSettings(databaseUrl: string): void {
    const settings = {
      ...parseEnv(this.#fromGuide(/^NODE_ENV=production\n[^`]+/m)),
      ...credentials,
      DATABASE_URL: databaseUrl,
      APP_KEY: this.#newSecret(),
      LEDGER_SIGNING_KEY: this.#newSecret(),
      WEB_CONCURRENCY: '2',
      // Or most requests would leave no line to search.
      LOG_LEVEL: 'debug',
    }
    this.secrets.push(...Object.values(credentials).filter((it) => /\D/.test(it)))
    const lines = Object.entries(settings).map((pair) => `${pair.join('=')}\n`)
    writeFileSync(join(this.#home, '.env'), lines.join(''), { mode: 0o600 })
  }

  async #start(): Promise<void> {
    const args = ['--chdir', this.#home, 'tiara', 'start']
    const log = join(this.folder, 'tiara.log')
    this.server = new Program(args, this.#environment, log, { executable: 'env' })
    await this.server.listeningAt('http://127.0.0.1:3333/healthz')
    await until('two workers', () => childrenOf(this.server.pid).length === 2)

    this.nginx = await Nginx.start({
      folder: join(this.folder, 'nginx'),
      deploy: this.#packaged('deploy'),
      authority: this.authority,
      serverPorts: [3333],
      name: NAME,
      port: 443,
    })
  }

  async #createContest(): Promise<void> {
    writeFileSync(join(this.#home, 'candidates.csv'), SHEET)
    for (const [index, background] of ['#c9a', '#9ac', '#ac9'].entries()) {
      const photo = sharp({ create: { width: 900, height: 1200, channels: 3, background } })
      await photo.toFile(join(this.#home, `photos/${index + 1}.jpg`))
    }
    // The doctor is asked later, once the owner has done her part.
    const commands = this.#fromGuide(/^tiara admin:create[^`]+(?=^tiara doctor)/m)
    this.setupLink = /^https:\S+/.exec(await this.run('sh', '-ec', commands))![0]
  }

  #fromGuide(example: RegExp): string {
    const found = example.exec(readFileSync(this.#packaged('docs/going-live.md'), 'utf8'))
    if (!found) throw new Error(`The guide has no example like ${example}.`)
    return found[0]
  }

  #packaged(path: string): string {
    return join(this.installed, 'node_modules/tiara', path)
  }

  #newSecret(): string {
    const secret = randomBytes(32).toString('base64url')
    this.secrets.push(secret)
    return secret
  }
}
