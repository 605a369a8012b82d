import { setTimeout as sleep } from 'node:timers/promises'
import type Audience from './audience.js'
import type { Fields } from './browser.js'
import { Owner, type Fan } from './people.js'
import type Site from './site.js'
import { until } from './waiting.js'

const BUYERS_AT_ONCE = 2

/** Buyers who pay and never come back, and an owner who refunds some of them. */
export default class Trade {
  declare owner: Owner
  /** Checkout Sessions. */
  readonly paid: string[] = []
  /** Purchases. */
  readonly refunded = new Set<string>()
  #offer: Fields = {}

  constructor(
    private site: Site,
    private audience: Audience
  ) {}

  async open(): Promise<void> {
    const [offer] = await this.site.query(
      'select id as package, price_yen as price, votes from credit_packages order by votes'
    )
    this.#offer = offer
    const invitation = await this.site.servers[0].command('admin:create', 'owner@example.com')
    this.owner = new Owner(this.audience.newBrowser())
    await this.owner.setUp(/^http\S+/m.exec(invitation)![0])

    for (let count = 0; count < BUYERS_AT_ONCE; count++) {
      this.audience.repeat(async () => {
        await this.pay(await this.order())
        await sleep(400)
      })
    }
    this.audience.repeat(async () => {
      if (this.refunded.size * 3 < this.paid.length) await this.refundOne()
    })
  }

  async order(fan?: Fan): Promise<string[]> {
    fan ??= await this.audience.newFan()
    return fan.order(this.#offer)
  }

  /** She pays whatever she was shown, so two checkouts for one order would charge her twice. */
  async pay(sessionIds: string[]): Promise<void> {
    for (const id of sessionIds) {
      await this.site.control('stripe/pay', id)
      this.paid.push(id)
    }
  }

  async refundOne(): Promise<void> {
    await this.owner.refund(await this.chooseForRefund())
  }

  /** The oldest counted purchase that nobody has chosen yet. */
  chooseForRefund(): Promise<string> {
    const sql = `select id from purchases where status = 'succeeded' and session_id = any($1)
      order by created_at`
    const choose = async () => {
      const purchases = await this.site.query(sql, [this.paid]).catch(() => [])
      const { id } = purchases.find((it) => !this.refunded.has(it.id)) ?? {}
      if (id) this.refunded.add(id)
      return id
    }
    return until('a purchase to refund', choose, 250)
  }
}
