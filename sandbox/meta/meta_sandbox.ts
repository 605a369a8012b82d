import { createHmac, randomBytes } from 'node:crypto'
import type { HttpBindings } from '@hono/node-server'
import { Hono, type Context } from 'hono'
import { LRUCache } from 'lru-cache'
import { APPS, type Person, type Provider } from '#sandbox/meta/apps'
import { dialogPage, refusalPage } from '#sandbox/meta/dialog_page'
import { Faults, type Fault } from '#sandbox/meta/faults'
import {
  bareNumber,
  graphError,
  profileOf,
  tokenError,
  tokenReply,
  type Shape,
} from '#sandbox/meta/replies'
import type { SandboxOptions } from '#sandbox/options'

type Call = Context<{ Bindings: HttpBindings }>
type Grant = { provider: Provider; person: Person; expiresAt: number }
type Callback = 'data-deletion' | 'deauthorize'

const TOKEN_LIFE_MS = 3_600_000

/** Facebook Login and Instagram Login, as strict as Meta with "Require App Secret" turned on. */
export class MetaSandbox {
  readonly routes = new Hono<{ Bindings: HttpBindings }>()
  readonly faults = new Faults()

  #shape: Shape = 'flat'
  #codes = new LRUCache<string, Grant>({ max: 50_000 })
  #tokens = new LRUCache<string, Grant>({ max: 50_000 })

  constructor(readonly options: SandboxOptions) {
    const both = ['GET', 'POST']
    this.routes
      .basePath('/meta')
      .on(both, '/www.facebook.com/v27.0/dialog/oauth', (c) => this.#dialog('facebook', c))
      .on(both, '/graph.facebook.com/v27.0/oauth/access_token', (c) => this.#token('facebook', c))
      .get('/graph.facebook.com/v27.0/me', (c) => this.#profile('facebook', c))
      .on(both, '/www.instagram.com/oauth/authorize', (c) => this.#dialog('instagram', c))
      .post('/api.instagram.com/oauth/access_token', (c) => this.#token('instagram', c))
      .get('/graph.instagram.com/v27.0/me', (c) => this.#profile('instagram', c))
    this.routes.post('/control/meta/:name', (c) => this.#control(c))
  }

  /** The shape of Instagram's token and profile replies. */
  answerAs(shape: Shape): void {
    this.#shape = shape
  }

  /** What Meta posts to a callback about the person with this id. */
  signedRequest(provider: Provider, id: string): string {
    const issuedAt = Math.floor(this.options.now() / 1000)
    const claims = {
      algorithm: 'HMAC-SHA256',
      issued_at: issuedAt,
      expires: issuedAt + 3600,
      user_id: provider === 'instagram' ? bareNumber(id) : id,
    }
    const payload = Buffer.from(JSON.stringify(claims)).toString('base64url')
    return `${createHmac('sha256', APPS[provider].secret).update(payload).digest('base64url')}.${payload}`
  }

  /** Tells the site that she asked for her data to be deleted, or removed the app. */
  async notify(
    callback: Callback,
    provider: Provider,
    id: string
  ): Promise<{ status: number; body: any }> {
    const reply = await fetch(`${this.options.appUrl}/webhooks/${provider}/${callback}`, {
      method: 'POST',
      body: new URLSearchParams({ signed_request: this.signedRequest(provider, id) }),
    })
    return { status: reply.status, body: await reply.json() }
  }

  reset(): void {
    this.#shape = 'flat'
    this.#codes.clear()
    this.#tokens.clear()
    this.faults.clear()
  }

  async close(): Promise<void> {
    this.faults.clear()
  }

  async #dialog(provider: Provider, c: Call): Promise<Response> {
    const query = c.req.query()
    const problem = this.#dialogProblem(provider, query)
    if (problem) return c.html(refusalPage(provider, problem), 400)
    if (c.req.method === 'GET') return c.html(dialogPage(provider, APPS[provider].person))

    const form = (await c.req.parseBody()) as Record<string, string>
    const { cancel, status } = this.faults.take('dialog')
    const back = (answer: Record<string, string>, withState = true) => {
      const params = new URLSearchParams(answer)
      if (withState && query.state) params.set('state', query.state)
      return c.redirect(`${query.redirect_uri}?${params}#${APPS[provider].fragment}`)
    }

    if (status) return back({ error: 'server_error' })
    if (cancel || form.decision === 'cancel') {
      const reason = { error_reason: 'user_denied', error_description: 'Permissions error' }
      return back({ error: 'access_denied', ...reason }, !cancel)
    }

    const email = query.scope?.includes('email') ? form.email?.trim() || undefined : undefined
    const person = { id: form.id?.normalize('NFKC').trim() ?? '', name: form.name ?? '', email }
    if (!/^[\w.-]{1,64}$/.test(person.id)) {
      return c.html(dialogPage(provider, person, 'An id is 1 to 64 digits or letters.'), 422)
    }
    return back({ code: this.#grant(this.#codes, provider, person, APPS[provider].codeLifeMs) })
  }

  #dialogProblem(
    provider: Provider,
    query: Record<string, string | undefined>
  ): string | undefined {
    const { clientId, scopes } = APPS[provider]
    const asked = query.scope?.split(provider === 'facebook' ? /[ ,]/ : ',') ?? []
    if (query.client_id !== clientId) return 'Invalid app id.'
    if (query.redirect_uri !== this.#redirectUri(provider))
      return 'The redirect URI is not registered.'
    if (query.response_type !== 'code') return 'response_type must be code.'
    if (asked.some((scope) => !scopes.includes(scope))) return 'Invalid scopes.'
    if (provider === 'instagram' && asked.length === 0) return 'A scope is required.'
  }

  async #token(provider: Provider, c: Call): Promise<Response> {
    const sent = (c.req.method === 'GET' ? c.req.query() : await c.req.parseBody()) as Record<
      string,
      string
    >
    const refuse = (message: string, status?: number) => tokenError(provider, message, status)

    return this.faults.around('token', c, {
      fail: (status) => refuse('An unexpected error has occurred.', status),
      answer: () => {
        if (sent.client_id !== APPS[provider].clientId) return refuse('Invalid app id.')
        if (sent.client_secret !== APPS[provider].secret) return refuse('Invalid client secret.')
        if (sent.redirect_uri !== this.#redirectUri(provider))
          return refuse('The redirect URI differs.')
        if (provider === 'instagram' && sent.grant_type !== 'authorization_code') {
          return refuse('Invalid grant_type.')
        }
        const person = this.#holder(this.#codes, provider, sent.code)
        if (!person) return refuse('This code is unknown, used or expired.')

        this.#codes.delete(sent.code)
        const token = this.#grant(this.#tokens, provider, person, TOKEN_LIFE_MS)
        return Response.json(tokenReply(provider, token, person, this.#shape))
      },
    })
  }

  #profile(provider: Provider, c: Call): Promise<Response> {
    const query = c.req.query()
    const token = query.access_token ?? c.req.header('authorization')?.replace('Bearer ', '') ?? ''

    return this.faults.around('profile', c, {
      fail: (status) =>
        graphError(status < 500 ? 4 : 2, 'Please retry your request later.', status),
      answer: () => {
        const person = this.#holder(this.#tokens, provider, token)
        if (!person) return graphError(190, 'Invalid OAuth access token.')

        const proof = createHmac('sha256', APPS[provider].secret).update(token).digest('hex')
        if (provider === 'facebook' && query.appsecret_proof !== proof) {
          return graphError(100, 'Missing or invalid appsecret_proof.')
        }
        const fields = ['id', ...(query.fields ?? 'name').split(',')]
        const unknown = fields.find((field) => !APPS[provider].fields.includes(field))
        if (unknown) return graphError(100, `No such field: ${unknown}`)

        const known = profileOf(provider, person)
        const reply = Object.fromEntries(fields.map((field) => [field, known[field]]))
        const isWrapped = provider === 'instagram' && this.#shape === 'wrapped'
        return Response.json(isWrapped ? { data: [reply] } : reply)
      },
    })
  }

  /** The controls for another process: the body is a JSON array of the arguments. */
  async #control(c: Call): Promise<Response> {
    const controls = new Map<string | undefined, (...args: any[]) => unknown>([
      ['faults.add', (fault: Fault) => this.faults.add(fault)],
      ['faults.clear', () => this.faults.clear()],
      ['answerAs', this.answerAs.bind(this)],
      ['notify', this.notify.bind(this)],
      ['reset', this.reset.bind(this)],
    ])
    const control = controls.get(c.req.param('name'))
    if (!control) return c.json({ error: `Use one of ${[...controls.keys()].join(', ')}` }, 404)
    // Browsers send an origin, and no web page that she has open should work these.
    if (c.req.header('origin')) return c.json({ error: 'Not for browsers' }, 403)

    const args = await c.req.json().catch(() => null)
    if (!Array.isArray(args)) return c.json({ error: 'Send a JSON array of arguments' }, 400)
    return c.json({ result: (await control(...args)) ?? null })
  }

  #redirectUri(provider: Provider): string {
    return `${new URL(this.options.appUrl).origin}/auth/${provider}/callback`
  }

  #grant(
    store: LRUCache<string, Grant>,
    provider: Provider,
    person: Person,
    lifeMs: number
  ): string {
    const key = randomBytes(24).toString('base64url')
    store.set(key, { provider, person, expiresAt: this.options.now() + lifeMs })
    return key
  }

  #holder(store: LRUCache<string, Grant>, provider: Provider, key: string): Person | undefined {
    const grant = store.get(key)
    return grant?.provider === provider && grant.expiresAt > this.options.now()
      ? grant.person
      : undefined
  }
}
