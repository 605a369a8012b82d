import { Exception } from '@adonisjs/core/exceptions'
import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'

/** No browser or service compresses what it sends us, and the parser fails on a body that lies. */
export default class PlainBodyMiddleware {
  handle({ request }: HttpContext, next: NextFn): Promise<void> {
    const encoding = request.request.headers['content-encoding']
    if (encoding === undefined || encoding === 'identity') return next()
    throw new Exception('The body is compressed', { status: 415, code: 'E_ENCODED_BODY' })
  }
}
