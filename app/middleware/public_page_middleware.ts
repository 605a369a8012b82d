import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import VoterSessionMiddleware from '#middleware/voter_session_middleware'
import { hasSession } from '#support/caching/replays'
import { answerFromSharedCache } from '#support/caching/shared_responses'
import { shareFrame } from '#support/http/page_frame'

const voterSession = new VoterSessionMiddleware()

/**
 * A page that anyone may read. Without a session cookie it is the same for everyone, sets no cookie
 * and comes from the shared cache. With one it is rendered for her and never touches that cache.
 */
export default class PublicPageMiddleware {
  handle(ctx: HttpContext, next: NextFn, options?: { parameters: string[] }): Promise<void> {
    ctx.response.header('Vary', 'Cookie, Accept-Encoding')
    if (hasSession(ctx.request.request)) return voterSession.handle(ctx, next)
    return answerFromSharedCache(ctx, options?.parameters ?? [], async () => {
      await shareFrame(ctx)
      await next()
    })
  }
}
