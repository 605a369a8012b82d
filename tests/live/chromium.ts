import { execFileSync, execSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { chromium, type Browser, type Page } from 'playwright-core'
import { whenDone } from '#bench/stage/processes'
import { NAMES } from './outside_world.js'
import { NAME, type default as Site } from './site.js'

/** A Chromium that checks certificates as ever, and has the test's authority in a store of its own. */
export default class Chromium {
  /** Script errors, breaches of the policy, server errors, and requests for any other host. */
  readonly problems: string[] = []
  /** Every address that was asked for. */
  readonly addresses: string[] = []
  #browser?: Browser

  constructor(private site: Site) {}

  get pages(): Page[] {
    return this.#browser?.contexts().flatMap((context) => context.pages()) ?? []
  }

  /** With cookies of its own. */
  async newPage(width: number, height: number): Promise<Page> {
    this.#browser ??= await this.#launch()
    const options = { baseURL: this.site.url, viewport: { width, height } }
    const page = await this.#browser.newPage({ ...options, reducedMotion: 'reduce' })

    page.on('pageerror', (error) => this.problems.push(error.message))
    page.on('console', (message) => {
      if (/Content.Security.Policy/i.test(message.text())) this.problems.push(message.text())
    })
    page.on('request', (request) => {
      const { protocol, hostname, href } = new URL(request.url())
      this.addresses.push(href)
      const isExpected = protocol === 'https:' && [NAME, ...NAMES].includes(hostname)
      if (!isExpected && protocol !== 'data:') this.problems.push(`Asked for ${href}`)
    })
    page.on(
      'response',
      (it) => it.status() >= 400 && this.problems.push(`${it.status()} ${it.url()}`)
    )
    return page
  }

  async #launch(): Promise<Browser> {
    const HOME = join(this.site.folder, 'chromium')
    const store = join(HOME, '.pki/nssdb')
    mkdirSync(store, { recursive: true })
    const certutil = (...args: string[]) => execFileSync('certutil', ['-d', store, ...args])
    certutil('-N', '--empty-password')
    certutil('-A', '-n', 'test', '-t', 'C,,', '-i', this.site.authority.file)

    const browser = await chromium.launch({
      executablePath: execSync('command -v chromium', { encoding: 'utf8' }).trim(),
      args: ['--disable-gpu', '--disable-quic'],
      env: { ...process.env, HOME },
    })
    whenDone(() => browser.close())
    return browser
  }
}
