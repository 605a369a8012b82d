import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'

/** Lets a script on any site read the answer. */
export default class AnyOriginMiddleware {
  handle({ response }: HttpContext, next: NextFn): Promise<void> {
    response.header('Access-Control-Allow-Origin', '*')
    response.header('Access-Control-Expose-Headers', 'ETag')
    return next()
  }
}
