import { randomUUID } from 'node:crypto'
import emitter from '@adonisjs/core/services/emitter'
import limiter from '@adonisjs/limiter/services/main'
import { appUrl } from '#config/app'

const TIME_LIMIT_MS = 20_000

/**
 * Sends one request, follows no redirect, and gives the page with what only the server knows: the
 * route that took it, whether it was refused, and the fields at fault.
 */
export async function send(visitor, { path, headers, ...request }) {
  await limiter.clear(['memory'])
  const id = randomUUID()
  const { promise: completed, resolve, reject } = Promise.withResolvers()
  const signal = AbortSignal.timeout(TIME_LIMIT_MS)
  const stopListening = emitter.on('http:request_completed', ({ ctx }) => {
    if (ctx.request.header('x-request-id') === id) resolve(ctx)
  })
  try {
    const page = await visitor.request(appUrl + path, {
      ...request,
      headers: { ...headers, 'x-request-id': id },
      follow: false,
      signal,
    })
    // Node refuses a malformed or overlong head before the app sees it.
    if (!page.headers.has('x-request-id')) resolve({})
    signal.addEventListener('abort', () => reject(signal.reason))
    const ctx = await completed
    const flashed = ctx.session?.responseFlashMessages
    return Object.assign(page, {
      pattern: ctx.route?.pattern,
      isRefused: page.status >= 400 || flashed?.get('notice')?.tone === 'error',
      errors: flashed?.get('submitted')?.errors ?? {},
    })
  } finally {
    stopListening()
  }
}
