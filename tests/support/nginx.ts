import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { userInfo } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Program, ROOT } from '#bench/stage/processes'
import CertificateAuthority from '#tests/support/certificate_authority'
import { freePort } from '#tests/support/ports'

/** Debian keeps nginx and PgBouncer off an ordinary user's PATH. */
export const PATH = `${process.env.PATH}:/usr/sbin`

export type NginxOptions = {
  /** Where its files go. One nginx to a folder. */
  folder: string
  /** The ports of Tiara's servers on 127.0.0.1, which need not be running yet. */
  serverPorts: number[]
  /** In place of `vote.example.jp`. 127.0.0.1 unless given. */
  name?: string
  /** In place of 443. A free one unless given. */
  port?: number
  /** The `deploy` folder of an installed package, in place of this checkout's. */
  deploy?: string
  /** Unless given, a new one, which this process trusts. */
  authority?: CertificateAuthority
  /** `server` blocks of other sites on the same nginx. */
  otherSites?: string
}

/** nginx on loopback, from the files in `deploy/nginx` with only their names, ports and paths changed. */
export default class Nginx {
  declare program: Program

  static async start(options: NginxOptions): Promise<Nginx> {
    const { folder, name = '127.0.0.1', port = await freePort() } = options
    const authority = options.authority ?? new CertificateAuthority(join(folder, 'tls')).trust()
    const nginx = new Nginx(folder, authority, name, port, await freePort())
    nginx.#install(options)
    await nginx.#run()
    return nginx
  }

  private constructor(
    readonly folder: string,
    readonly authority: CertificateAuthority,
    readonly name: string,
    readonly port: number,
    readonly plainPort: number
  ) {}

  get url(): string {
    return new URL(`https://${this.name}:${this.port}`).origin
  }

  /** Every log, as one text. The last second's requests are in it once nginx has stopped. */
  get logs(): string {
    const folder = join(this.folder, 'log')
    return readdirSync(folder)
      .map((file) => readFileSync(join(folder, file), 'utf8'))
      .join('')
  }

  async stop(): Promise<void> {
    await this.program.stop()
  }

  #install({ deploy = join(ROOT, 'deploy'), serverPorts, otherSites = '' }: NginxOptions): void {
    const { folder } = this
    const { certificate, key } = this.authority.sign(this.name)
    for (const it of ['conf.d', 'log', 'cache']) mkdirSync(join(folder, it), { recursive: true })

    const main = edited(join(deploy, 'nginx/nginx.conf'), {
      'user www-data': `user ${userInfo().username}`,
      '/run/': `${folder}/`,
      '/var/log/nginx/': `${folder}/log/`,
      '/etc/nginx/conf.d/': `${folder}/conf.d/`,
      '/etc/nginx/sites-enabled/': `${folder}/sites-enabled/`,
    })
    const upstream = (port: number) => `server 127.0.0.1:${port} max_fails=0;`
    const site = edited(join(deploy, 'nginx/tiara.conf'), {
      [upstream(3333)]: serverPorts.map(upstream).join('\n'),
      'listen 80': `listen 127.0.0.1:${this.plainPort}`,
      'listen 443': `listen 127.0.0.1:${this.port}`,
      '/etc/letsencrypt/live/vote.example.jp/fullchain.pem': certificate,
      '/etc/letsencrypt/live/vote.example.jp/privkey.pem': key,
      'vote.example.jp': this.name,
      '/var/cache/': `${folder}/cache/`,
      '/var/log/nginx/': `${folder}/log/`,
    })
    // Debian compiles these in, under /var/lib/nginx.
    const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
      (it) => `${it}_temp_path ${folder}/${it};`
    )

    writeFileSync(join(folder, 'nginx.conf'), main)
    writeFileSync(join(folder, 'conf.d/tiara.conf'), site)
    writeFileSync(join(folder, 'conf.d/vicinity.conf'), [...scratch, otherSites].join('\n'))
  }

  async #run(): Promise<void> {
    const args = ['-c', join(this.folder, 'nginx.conf'), '-e', 'stderr', '-g', 'daemon off;']
    const output = join(this.folder, 'log/stderr.log')
    this.program = new Program(args, { PATH }, output, { executable: 'nginx' })
    // It writes this once it is listening.
    while (!existsSync(join(this.folder, 'nginx.pid'))) {
      if (!this.program.isRunning) throw new Error(`nginx did not start:\n${this.logs}`)
      await sleep(10)
    }
  }
}

function edited(file: string, changes: Record<string, string>): string {
  let text = readFileSync(file, 'utf8')
  for (const [from, to] of Object.entries(changes)) {
    if (!text.includes(from)) throw new Error(`${file} does not have "${from}".`)
    text = text.replaceAll(from, () => to)
  }
  return text
}
