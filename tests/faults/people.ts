import { TOTP } from 'otpauth'
import type Browser from './browser.js'
import { type Fields, type Page } from './browser.js'
import { until } from './waiting.js'

const TRY_AGAIN_MS = 200

const PASSWORD = 'plum rain over Kamakura'

let serial = 0

/** Someone who tries again until she has an answer, as people do. */
export class Fan {
  readonly id = String(70_000_000 + ++serial)
  /** The site has answered her vote, either with thanks or with "already voted". */
  hasVoted = false
  isVoting = false
  receipt?: string

  constructor(
    readonly browser: Browser,
    readonly candidateId: number
  ) {}

  async signIn(): Promise<void> {
    const provider = Number(this.id) % 4 ? 'facebook' : 'instagram'
    const attempt = async () => {
      const { location: dialog } = await this.browser.get(`/auth/${provider}`)
      if (!dialog) return false
      const person = { id: this.id, name: `Fictional Fan ${this.id}`, decision: 'allow' }
      const { location: callback } = await this.browser.post(dialog, person)
      if (!callback) return false
      const { location } = await this.browser.get(callback)
      return location && !location.includes('/login')
    }
    await until('a sign-in', attempt, TRY_AGAIN_MS)
  }

  /** She taps twice. */
  async vote(): Promise<void> {
    const page = `/candidates/${this.candidateId}`
    await this.#insist(page)
    this.isVoting = true
    await this.#insist(`${page}/votes`, {})
    this.isVoting = false
    this.hasVoted = true
    const { text } = await this.#insist(page)
    this.receipt = /data-receipt>([^<]+)/.exec(text)?.[1]
    await this.#insist(`${page}/votes`, {})
  }

  /** Sends one order twice, and gives each checkout that she was shown. */
  async order(offer: Fields): Promise<string[]> {
    const path = `/candidates/${this.candidateId}/purchases`
    await this.#insist(`${path}/new?package=${offer.package}`)
    const attempt = async () => {
      const { location } = await this.#insist(path, { ...offer, adult: '1' })
      return /\/c\/pay\/(.+)/.exec(location)?.[1]
    }
    const checkout = () => until('a checkout', attempt, TRY_AGAIN_MS)
    return [...new Set([await checkout(), await checkout()])]
  }

  async #insist(path: string, fields?: Fields): Promise<Page> {
    const page = await insist(this.browser, path, fields)
    if (page.status >= 400 || page.location.includes('/login')) {
      throw new Error(`A signed-in fan got ${page.status} ${page.location} for ${path}.`)
    }
    return page
  }
}

export class Owner {
  constructor(readonly browser: Browser) {}

  async setUp(link: string): Promise<void> {
    const { text } = await this.browser.get(link)
    const secret = /data-secret[^>]*>([^<]+)/.exec(text)![1].replace(/\s/g, '')
    const { location } = await this.browser.post(link, {
      email: 'owner@example.com',
      newPassword: PASSWORD,
      newPasswordAgain: PASSWORD,
      oneTimePassword: new TOTP({ secret }).generate(),
    })
    await this.browser.get(location)
  }

  /** The fields of a refund's confirmation, filled in. */
  async refundForm(purchaseId: string): Promise<Fields> {
    const { text } = await insist(this.browser, `/admin/purchases/${purchaseId}/refund`)
    return { reason: 'A drill', shown: /name="shown" value="([^"]+)/.exec(text)![1] }
  }

  /** Asks until she is answered. If an earlier try went through, the answer says so. */
  async refund(purchaseId: string): Promise<void> {
    const path = `/admin/purchases/${purchaseId}/refund`
    const { status, location } = await insist(this.browser, path, await this.refundForm(purchaseId))
    if (status !== 302 || location.includes('/login')) {
      throw new Error(`The owner got ${status} ${location} for ${path}.`)
    }
  }
}

function insist(browser: Browser, path: string, fields?: Fields): Promise<Page> {
  const attempt = async () => {
    const page = await (fields ? browser.post(path, fields) : browser.get(path))
    return page.status > 0 && page.status < 500 ? page : undefined
  }
  return until(`an answer from ${path}`, attempt, TRY_AGAIN_MS)
}
