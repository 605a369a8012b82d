import app from '@adonisjs/core/services/app'
import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import BodyParserMiddleware from '@adonisjs/core/bodyparser_middleware'
import ShieldMiddleware from '@adonisjs/shield/shield_middleware'
import CookieSession from '#support/http/cookie_session'
import { shareFrame } from '#support/http/page_frame'

const bodyParser = await app.container.make(BodyParserMiddleware)
const shield = await app.container.make(ShieldMiddleware)
const auth = await app.container.make('auth.manager')

/** Everything a personal page or a form needs: body, session, CSRF check and the voter, if any. */
export default class VoterSessionMiddleware {
  handle(ctx: HttpContext, next: NextFn): Promise<void> {
    ctx.response.header('Cache-Control', 'private, no-store')
    return bodyParser.handle(ctx, async () => {
      const session = (ctx.session = new CookieSession(ctx))
      await session.initiate(false)
      await shield.handle(ctx, async () => {
        ctx.auth = auth.createAuthenticator(ctx)
        await ctx.auth.check()
        ctx.view.share({ voter: ctx.auth.user })
        await shareFrame(ctx)
        await next()
      })
      // Whoever ends a request signed out loses the cookie, and so gets cached pages again.
      return ctx.auth.user ? session.commit() : session.discard()
    })
  }
}
