import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'

/** For a route whose address is its key: no search engine, cache or linked site is to learn it. */
export default class SecretAddressMiddleware {
  handle({ response }: HttpContext, next: NextFn): Promise<void> {
    response.header('X-Robots-Tag', 'noindex')
    response.header('Referrer-Policy', 'no-referrer')
    response.header('Cache-Control', 'no-store')
    return next()
  }
}
