import { setTimeout as sleep } from 'node:timers/promises'
import Stripe from 'stripe'
import { credentials } from '#sandbox/credentials'
import type { Account, Announcement } from '#sandbox/stripe/account'
import { Alarm } from '#sandbox/stripe/alarm'
import { ApiError } from '#sandbox/stripe/api_error'
import { eventOf, type Event } from '#sandbox/stripe/objects'

/** Status 0 means that no answer came. */
type Attempt = { id: string; type: string; status: number }

const LANES = 16
const ATTEMPTS_KEPT = 1000
const TIMEOUT_MS = 20_000
const FIRST_RETRY_MS = 5000
/** Doubling from five seconds, this many retries span about three days. */
const RETRIES = 16
const NORMAL = { holding: false, dropping: false, delayMs: 0, copies: 1 }

/** Signs and posts the account's events to the site, and misbehaves on request. */
export class Webhooks {
  readonly url: string
  #manner = { ...NORMAL }
  #held: Announcement[] = []
  #failed = new Map<Announcement, { failures: number; retryAt: number }>()
  #attempts: Attempt[] = []
  #lanes: Promise<void>[] = []
  #underWay = new Set<Promise<unknown>>()
  #stop = new AbortController()
  #alarm: Alarm

  constructor(private account: Account) {
    this.url = new URL('/webhooks/stripe', account.options.appUrl).href
    this.#alarm = new Alarm(account.options.now, () => this.#retryDue(account.options.now()))
    for (const event of account.events.values()) {
      if (event.delivery === 'due') this.#retryLater(event)
    }
  }

  async send(announced: Announcement[]): Promise<void> {
    const { enabledEvents } = this.account.settings
    const events = announced.filter(({ type }) =>
      ['*', type].some((it) => enabledEvents.includes(it))
    )
    const { holding, dropping, delayMs } = this.#manner
    if (dropping) {
      for (const event of events) this.account.noteDelivery(event, 'lost')
    } else if (holding) {
      this.#held.push(...events)
    } else if (delayMs) {
      const waited = sleep(delayMs, undefined, { signal: this.#stop.signal })
      this.#track(waited.then(() => this.#enqueue(events)).catch(() => {}))
    } else {
      await this.#enqueue(events)
    }
  }

  hold(): void {
    this.#manner.holding = true
  }

  drop(): void {
    this.#manner.dropping = true
  }

  delay(milliseconds: number): void {
    this.#manner.delayMs = milliseconds
  }

  duplicate(copies = 2): void {
    this.#manner.copies = copies
  }

  resume(): void {
    this.#manner = { ...NORMAL }
  }

  held(): Event[] {
    return this.#held.map((event) => eventOf(this.account, event))
  }

  async release(): Promise<void> {
    this.#manner.holding = false
    for (const event of this.#held.splice(0)) await this.#enqueue([event])
  }

  /** Posts an event once, whatever was sent before. An object goes exactly as it is given. */
  async deliver(event: string | Event): Promise<number> {
    const known = this.account.events.get(typeof event === 'string' ? event : event.id)
    if (typeof event === 'string' && !known) throw ApiError.missing('event', event)

    const payload = typeof event === 'string' ? eventOf(this.account, known!) : event
    const status = await this.#track(this.#post(payload))
    if (known && status >= 200 && status < 300) {
      this.account.noteDelivery(known, 'done')
      this.#failed.delete(known)
    }
    return status
  }

  /** Tries the failed events again without waiting for their time. */
  async retry(): Promise<void> {
    this.#retryDue(Infinity)
    await this.idle()
  }

  /** Waits until nothing is on its way, retries that are due included. */
  async idle(): Promise<void> {
    this.#alarm.check()
    while (this.#underWay.size) await Promise.all(this.#underWay)
  }

  attempts(): Attempt[] {
    return [...this.#attempts]
  }

  /** Lets the site finish what it is answering, and sends nothing more. */
  async reset(): Promise<void> {
    this.#stop.abort()
    await this.idle()
    this.#stop = new AbortController()
    this.#alarm.clear()
    this.#failed.clear()
    this.#held = []
    this.#attempts = []
    this.resume()
  }

  close(): void {
    this.#stop.abort()
    this.#alarm.clear()
  }

  /** A payment keeps to one lane, so its events go in order and a burst cannot swamp the site. */
  async #enqueue(events: Announcement[]): Promise<void> {
    const sent = events.map((event) => {
      const lane = this.account.row(event.payment.order.id)!.position % LANES
      const turn = Promise.resolve(this.#lanes[lane]).then(() => this.#attempt(event))
      return (this.#lanes[lane] = this.#track(turn))
    })
    await Promise.all(sent)
  }

  async #attempt(event: Announcement): Promise<void> {
    const { signal } = this.#stop
    if (signal.aborted || !this.account.events.has(event.id)) return
    await Promise.all(Array.from({ length: this.#manner.copies }, () => this.deliver(event.id)))
    if (event.delivery === 'due' && !signal.aborted) this.#retryLater(event)
  }

  async #post(event: Event): Promise<number> {
    const payload = JSON.stringify(event, null, 2)
    const secret = credentials.STRIPE_WEBHOOK_SECRET
    const signature = Stripe.webhooks.generateTestHeaderString({
      payload,
      secret,
      timestamp: this.account.now,
    })
    let status = 0
    try {
      const response = await fetch(this.url, {
        method: 'POST',
        body: payload,
        headers: {
          'content-type': 'application/json; charset=utf-8',
          'stripe-signature': signature,
        },
        redirect: 'manual',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      })
      await response.arrayBuffer()
      status = response.status
    } catch {
      // The site is down or slow, which is what retries are for.
    }
    if (this.#attempts.push({ id: event.id, type: event.type, status }) > ATTEMPTS_KEPT)
      this.#attempts.shift()
    return status
  }

  #retryLater(event: Announcement): void {
    const failures = this.#failed.get(event)?.failures ?? 0
    if (failures === RETRIES) {
      this.#failed.delete(event)
      return this.account.noteDelivery(event, 'lost')
    }
    const retryAt = this.account.options.now() + FIRST_RETRY_MS * 2 ** failures
    this.#failed.set(event, { failures: failures + 1, retryAt })
    this.#alarm.setBy(retryAt)
  }

  #retryDue(time: number): void {
    for (const [event, failure] of this.#failed) {
      if (failure.retryAt === Infinity) continue
      if (failure.retryAt > time) {
        this.#alarm.setBy(failure.retryAt)
      } else {
        failure.retryAt = Infinity
        void this.send([event])
      }
    }
  }

  #track<T>(work: Promise<T>): Promise<T> {
    this.#underWay.add(work)
    return work.finally(() => this.#underWay.delete(work))
  }
}
