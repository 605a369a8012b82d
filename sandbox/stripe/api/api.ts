import { setTimeout as sleep } from 'node:timers/promises'
import type { HttpBindings } from '@hono/node-server'
import { Hono, type Context } from 'hono'
import qs from 'qs'
import Stripe from 'stripe'
import type { Account } from '#sandbox/stripe/account'
import type { Endpoint } from '#sandbox/stripe/api/endpoints'
import { Idempotency, type Reply } from '#sandbox/stripe/api/idempotency'
import { requirePermission } from '#sandbox/stripe/api/permissions'
import { ApiError } from '#sandbox/stripe/api_error'
import { failureWith, type Fault, type Faults } from '#sandbox/stripe/faults'
import { newId } from '#sandbox/stripe/payment'

export type Call = { method: string; path: string; idempotencyKey?: string }

const CALLS_KEPT = 1000

/** What every call to `/v1` passes through: the key, faults, idempotency and the shape of errors. */
export class Api {
  readonly routes = new Hono()
  calls: Call[] = []
  #idempotency: Idempotency
  #recentCalls = new Map<Endpoint, number[]>()

  constructor(
    private account: Account,
    private faults: Faults,
    endpoints: Endpoint[]
  ) {
    this.#idempotency = new Idempotency(account.options)
    for (const endpoint of endpoints) {
      this.routes.on(endpoint[0], endpoint[1], (c) => this.#serve(c, endpoint))
    }
    this.routes.all('/v1/*', (c) => {
      const message = `Unrecognized request URL (${c.req.method}: ${c.req.path}).`
      return respond(replyTo(new ApiError(message, { status: 404 })))
    })
  }

  reset(): void {
    this.calls = []
    this.#recentCalls.clear()
    this.#idempotency.reset()
  }

  close(): void {
    this.#idempotency.close()
  }

  async #serve(c: Context, endpoint: Endpoint): Promise<Response> {
    const [, , permission, answer] = endpoint
    const call = {
      method: c.req.method,
      path: c.req.path,
      idempotencyKey: c.req.header('idempotency-key'),
    }
    if (this.calls.push(call) > CALLS_KEPT) this.calls.shift()
    const encoded = call.method === 'POST' ? await c.req.text() : new URL(c.req.url).search.slice(1)

    const fault = this.faults.take(`${call.method} ${call.path}`)
    if (fault.hang) {
      await this.faults.untilCleared()
      return cut(c)
    }

    const form = qs.parse(encoded, { depth: 8, arrayLimit: 200 })
    const work = (): Promise<Reply> => this.#run(fault, () => answer(form, c.req.param('id')!))
    let reply: Reply
    try {
      authenticate(c.req.header('authorization'))
      requirePermission(this.account, permission)
      this.#countCallTo(endpoint)
      if (fault.status && !fault.sticks) throw failureWith(fault.status, fault.code)
      reply =
        call.method === 'POST' && call.idempotencyKey
          ? await this.#idempotency.once(
              call.idempotencyKey,
              `${call.path}?${sorted(encoded)}`,
              work
            )
          : await work()
    } catch (error) {
      reply = replyTo(error)
    }
    return fault.loseReply ? cut(c) : respond(reply)
  }

  #countCallTo(endpoint: Endpoint): void {
    const most = this.account.settings.requestsPerSecond
    if (!most) return
    const time = performance.now()
    const recent = (this.#recentCalls.get(endpoint) ?? []).filter((it) => it > time - 1000)
    if (recent.length >= most) throw failureWith(429)
    this.#recentCalls.set(endpoint, [...recent, time])
  }

  async #run(fault: Fault, answer: () => object): Promise<Reply> {
    if (fault.delayMs) await sleep(fault.delayMs, undefined, { ref: false })
    if (fault.status) return replyTo(failureWith(fault.status, fault.code))
    this.account.catchUp()
    try {
      return { status: 200, body: JSON.stringify(answer()) }
    } catch (error) {
      if (error instanceof ApiError && error.details.param) throw error
      return replyTo(error)
    }
  }
}

function authenticate(authorization = ''): void {
  if (/^Bearer [sr]k_test_\S*$/.test(authorization)) return
  throw new ApiError('Invalid API key. The sandbox takes any key that begins with sk_test_.', {
    status: 401,
  })
}

function sorted(encoded: string): string {
  return encoded.split('&').sort().join('&')
}

function replyTo(error: unknown): Reply {
  if (!(error instanceof ApiError)) throw error
  return { status: error.status, body: JSON.stringify(error.body) }
}

function respond({ status, body, isReplay }: Reply): Response {
  const headers = {
    'content-type': 'application/json',
    'request-id': newId('req'),
    'stripe-version': Stripe.API_VERSION,
    ...(isReplay && { 'idempotent-replayed': 'true' }),
  }
  return new Response(body, { status, headers })
}

function cut(c: Context): Response {
  const { outgoing } = c.env as HttpBindings
  outgoing.destroy()
  return c.body(null)
}
