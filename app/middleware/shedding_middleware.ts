import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import { voterCookieName } from '#config/session'
import availability from '#app/database/availability'
import UnavailableException from '#exceptions/unavailable_exception'

const OVERLOADED = new UnavailableException('Overloaded: too many are waiting for the database')

/** What needs no session even when a signed-in browser asks for it. */
const IMPERSONAL = /^\/(assets|photos|api|admin)\b/

/**
 * Under overload, turns voters away before any work is spent on them, so that those already let in
 * finish. Shared pages, webhooks and staff are few for the database, and keep their turn.
 */
export default class SheddingMiddleware {
  handle({ request }: HttpContext, next: NextFn): Promise<void> {
    if (
      availability.isOverloaded &&
      request.header('cookie')?.includes(`${voterCookieName}=`) &&
      !IMPERSONAL.test(request.url())
    ) {
      throw OVERLOADED
    }
    return next()
  }
}
