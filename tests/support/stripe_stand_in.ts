import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { getActiveTestOrFail } from '@japa/runner'
import { Settings } from 'luxon'
import Stripe from 'stripe'
import { startSandbox } from '#sandbox/server'

/** A sandbox apart from the app's, with the real client and a shop that verifies its webhooks. */
export async function standIn({ dataDir, ...clientOptions } = {}) {
  const shop = { status: 200, events: [], types: () => shop.events.map(({ type }) => type) }
  const server = createServer(async (request, response) => {
    if (request.method === 'GET') return response.end('shop')
    const signed = [await text(request), request.headers['stripe-signature'], 'whsec_sandbox']
    shop.events.push(Stripe.webhooks.constructEvent(...signed, 300, undefined, Settings.now()))
    response.writeHead(shop.status).end()
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  shop.url = `http://127.0.0.1:${server.address().port}`

  const sandbox = await startSandbox({ appUrl: shop.url, dataDir, now: () => Settings.now() })
  getActiveTestOrFail().cleanup(async () => {
    await sandbox.close()
    server.close().closeAllConnections()
  })

  const address = { host: '127.0.0.1', port: new URL(sandbox.url).port, protocol: 'http' }
  const connect = (key) => new Stripe(key, { ...address, maxNetworkRetries: 0, ...clientOptions })
  const client = connect('sk_test_any')

  const open = ({ yen = 1000, name = '10票', ...parameters } = {}, options = undefined) =>
    client.checkout.sessions.create(
      {
        mode: 'payment',
        managed_payments: { enabled: false },
        success_url: `${shop.url}/thanks?session={CHECKOUT_SESSION_ID}`,
        cancel_url: `${shop.url}/back`,
        line_items: [
          {
            quantity: 1,
            price_data: { currency: 'jpy', unit_amount: yen, product_data: { name } },
          },
        ],
        ...parameters,
      },
      options
    )
  const paid = async (parameters) => {
    const { id } = await open(parameters)
    return sandbox.stripe.pay(id)
  }
  return { sandbox, stripe: sandbox.stripe, shop, client, connect, open, paid }
}

export function failureOf(promise) {
  return promise.then(
    () => Promise.reject(new Error('The call succeeded')),
    (error) => error
  )
}
