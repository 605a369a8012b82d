import { percentile } from '#bench/drivers/exchange'
import Audience from './audience.js'
import type { Exchange } from './browser.js'
import type Site from './site.js'
import Trade from './trade.js'
import { inSeconds, secondsSince, until } from './waiting.js'

/** The failures that a drill may cause: 502 is nginx's, when a server dies with a request in hand. */
type Allowed = (502 | 503)[]

/** Twice the longest that anyone is meant to wait, which is for Stripe. */
const HUNG_MS = 24_000

/** A site under load, and the verdict on what is done to it. */
export default class Rehearsal {
  readonly audience: Audience
  readonly trade: Trade
  hasFailed = false

  constructor(
    readonly site: Site,
    readonly isShort: boolean
  ) {
    this.audience = new Audience(site.url)
    this.trade = new Trade(site, this.audience)
  }

  /** Brings about a fault, waits for the site to recover, and judges every answer meanwhile. */
  async drill(title: string, allowed: Allowed, fault: () => Promise<string | void>): Promise<void> {
    const { exchanges, problems } = this.audience
    exchanges.length = 0
    const outcome = await fault()
    const ended = performance.now()
    await this.#recovered()

    const failed = exchanges.filter(({ status }) => status === 0 || status >= 400)
    const wrong = [
      ...failed.filter(({ status }) => !allowed.includes(status as 503)),
      ...failed.filter(({ status, isExplained }) => status === 503 && !isExplained),
      ...exchanges.filter(({ ms }) => ms > HUNG_MS),
    ]
    const facts = [outcome, describe(exchanges, failed), `recovered in ${secondsSince(ended)}`]
    this.judge(title, facts.filter(Boolean).join('; '), [
      ...problems.splice(0),
      ...wrong.map((it) => `${it.request} got ${it.status} after ${inSeconds(it.ms)}`),
    ])
  }

  judge(title: string, facts: string, problems: (string | false)[]): void {
    const found = [...new Set(problems)].filter(Boolean)
    this.hasFailed ||= found.length > 0
    console.log(`${found.length ? 'FAILED' : 'ok    '} ${title}: ${facts}`)
    for (const problem of found.slice(0, 10)) console.log(`         ${problem}`)
  }

  /** So that no drill can pass by missing its mark. */
  async untilSomeoneIsRefused(): Promise<void> {
    await until('a 503', () => this.audience.exchanges.some(({ status }) => status === 503))
  }

  /** Both servers are ready, and someone new can sign in, vote and buy. */
  async #recovered(): Promise<void> {
    for (const { name, program, url } of this.site.servers) {
      if (!program.isRunning) throw new Error(`${name} crashed:\n${program.output.slice(-3000)}`)
      await until(`${name} to be ready`, () => fetch(`${url}/readyz`).then(({ ok }) => ok))
    }
    await Promise.all([
      this.audience.newFan().then((fan) => fan.vote()),
      this.trade.order().then((sessionIds) => this.trade.pay(sessionIds)),
    ])
  }
}

function describe(all: Exchange[], failed: Exchange[]): string {
  const kinds = [...Map.groupBy(failed, ({ status }) => status)].map(([status, exchanges]) => {
    const times = exchanges.map(({ ms }) => ms)
    const [median, slowest] = [0.5, 1].map((share) => inSeconds(percentile(times, share)))
    return `${exchanges.length} got ${status} (median ${median}, slowest ${slowest})`
  })
  return `of ${all.length} requests ${kinds.join(' and ') || 'none failed'}`
}
