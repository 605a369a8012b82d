import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import { destinationFor } from '#support/http/sign_in_destination'

/** Sends a visitor to sign in, and back to where she was afterwards. Follows `silentAuth`. */
export default class SignedInMiddleware {
  async handle(ctx: HttpContext, next: NextFn): Promise<void> {
    const { auth, request, response, i18n, pathTo } = ctx
    if (auth.user) return next()

    const here =
      request.intended() === 'GET' ? request.url(true) : request.getPreviousUrl([], pathTo('home'))
    response.redirect(pathTo('login', {}, { qs: { next: destinationFor(here, i18n.locale) } }))
  }
}
