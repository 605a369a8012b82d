import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import { answerFromSharedCache } from '#support/caching/shared_responses'

/** A feed or API answer: the same for everyone, readable from any origin, and blind to cookies. */
export default class PublicDataMiddleware {
  handle(ctx: HttpContext, next: NextFn, options?: { parameters: string[] }): Promise<void> {
    ctx.response.header('Vary', 'Accept-Encoding')
    ctx.response.header('Access-Control-Allow-Origin', '*')
    ctx.response.header('Access-Control-Expose-Headers', 'ETag')
    return answerFromSharedCache(ctx, options?.parameters ?? [], async () => next())
  }
}
