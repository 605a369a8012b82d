import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import { voterCookieName } from '#config/session'

/**
 * Takes the session cookies from someone who ends the request signed out, so that she gets cached
 * pages again. It goes before the session's middleware, which writes them on its way out.
 */
export default class ForgetSignedOutMiddleware {
  async handle(ctx: HttpContext, next: NextFn): Promise<void> {
    await next()
    // In an outage nobody could be looked up.
    if (!ctx.session || ctx.auth?.user || ctx.response.getStatus() >= 500) return
    ctx.response.clearCookie(voterCookieName)
    ctx.response.clearCookie(ctx.session.sessionId)
  }
}
