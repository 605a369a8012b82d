import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'

/** Finds out who the voter is, if anyone, and lets everyone through. An ended sign-in is forgotten. */
export default class SilentAuthMiddleware {
  async handle({ auth, session, view }: HttpContext, next: NextFn): Promise<void> {
    if (await auth.check()) view.share({ voter: auth.user })
    else session.clear()
    return next()
  }
}
