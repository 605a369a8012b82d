import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import { Hono } from 'hono'
import { credentials } from '#sandbox/credentials'
import { MetaSandbox } from '#sandbox/meta/meta_sandbox'
import type { SandboxOptions } from '#sandbox/options'
import { StripeSandbox } from '#sandbox/stripe/stripe_sandbox'

export type Sandbox = {
  url: string
  /** The settings that point the app at this sandbox. */
  settings: Record<string, string>
  meta: MetaSandbox
  stripe: StripeSandbox
  close(): Promise<void>
}

type Start = Pick<SandboxOptions, 'appUrl' | 'dataDir'> & { port?: number; now?: () => number }

/** Plays Facebook, Instagram and Stripe over HTTP, on loopback. */
export async function startSandbox({ port = 0, now = Date.now, ...rest }: Start): Promise<Sandbox> {
  const server = createServer().listen(port, '127.0.0.1')
  await once(server, 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`

  const meta = new MetaSandbox({ url, now, ...rest })
  const stripe = new StripeSandbox({ url, now, ...rest })
  const routes = new Hono().route('/', meta.routes).route('/', stripe.routes)
  server.on('request', getRequestListener(routes.fetch, { overrideGlobalObjects: false }))

  return {
    url,
    settings: { SANDBOX_URL: url, ...credentials },
    meta,
    stripe,
    async close() {
      await stripe.close()
      server.close().closeAllConnections()
    },
  }
}
