import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:https'
import { getRequestListener } from '@hono/node-server'
import { Hono } from 'hono'
import { MetaSandbox } from '#sandbox/meta/meta_sandbox'
import { StripeSandbox } from '#sandbox/stripe/stripe_sandbox'
import type CertificateAuthority from '#tests/support/certificate_authority'

export const ADDRESS = '127.0.0.2'

export const NAMES = [
  'api.instagram.com',
  'api.stripe.com',
  'checkout.stripe.com',
  'graph.facebook.com',
  'graph.instagram.com',
  'www.facebook.com',
  'www.instagram.com',
]

/** The sandbox, under the real names of Meta and Stripe and with TLS. */
export default class OutsideWorld {
  readonly meta: MetaSandbox
  readonly stripe: StripeSandbox
  readonly namesAsked = new Set<string>()

  constructor(appUrl: string) {
    const options = { url: 'https://checkout.stripe.com', appUrl, now: Date.now }
    this.meta = new MetaSandbox(options)
    this.stripe = new StripeSandbox(options)
  }

  async open(authority: CertificateAuthority): Promise<void> {
    const routes = new Hono().route('/', this.meta.routes).route('/', this.stripe.routes)
    const answer = getRequestListener(routes.fetch, { overrideGlobalObjects: false })
    const { certificate, key } = authority.sign(...NAMES)
    const tls = { cert: readFileSync(certificate), key: readFileSync(key) }

    const server = createServer(tls, (request, response) => {
      const { hostname } = new URL(`https://${request.headers.host}`)
      this.namesAsked.add(hostname)
      // The sandbox plays each of Meta's hosts under a path of that name.
      if (!hostname.endsWith('.stripe.com')) request.url = `/meta/${hostname}${request.url}`
      void answer(request, response)
    })
    await once(server.listen(443, ADDRESS), 'listening')
  }
}
