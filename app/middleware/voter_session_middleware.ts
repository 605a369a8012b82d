import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import CookieSession from '#framework/cookie_session'

/** Where the `voter` guard notes who is signed in. */
const GUARD_KEY = 'auth_voter'

export default class VoterSessionMiddleware {
  async handle(ctx: HttpContext, next: NextFn): Promise<void> {
    ctx.response.header('Cache-Control', 'private, no-store')
    const session = (ctx.session = new CookieSession(ctx))
    await session.initiate(false)
    await next()
    // Whoever ends a request signed out is left with no cookie, and so gets cached pages.
    return session.has(GUARD_KEY) ? session.commit() : session.discard()
  }
}
