import app from '@adonisjs/core/services/app'
import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import BodyParserMiddleware from '@adonisjs/core/bodyparser_middleware'
import SessionMiddleware from '@adonisjs/session/session_middleware'
import ShieldMiddleware from '@adonisjs/shield/shield_middleware'
import { voterCookieName } from '#config/session'
import { renewDaily } from '#app/http/accounts/cookie_sessions'
import { shareFrame } from '#app/http/page_frame'

const bodyParser = await app.container.make(BodyParserMiddleware)
const session = await app.container.make(SessionMiddleware)
const shield = await app.container.make(ShieldMiddleware)
const auth = await app.container.make('auth.manager')

/** Everything a personal page or a form needs: body, session, CSRF check and the voter, if any. */
export default class VoterSessionMiddleware {
  async handle(ctx: HttpContext, next: NextFn): Promise<void> {
    ctx.response.header('Cache-Control', 'private, no-store')
    await bodyParser.handle(ctx, () =>
      session.handle(ctx, () =>
        shield.handle(ctx, async () => {
          ctx.auth = auth.createAuthenticator(ctx)
          await ctx.auth.check()
          if (ctx.auth.user) renewDaily(ctx)
          ctx.view.share({ voter: ctx.auth.user })
          await shareFrame(ctx)
          await next()
        })
      )
    )
    if (ctx.auth.user) return

    // Whoever ends a request signed out loses the cookies, and so gets cached pages again.
    ctx.response.clearCookie(voterCookieName)
    ctx.response.clearCookie(ctx.session.sessionId)
  }
}
