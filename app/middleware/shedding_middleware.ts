import type { IncomingMessage } from 'node:http'
import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import UnavailableException from '#exceptions/unavailable_exception'
import { hasVoterCookie } from '#framework/cookie_session'
import availability from '#framework/database/availability'
import { databaseTimeout } from '#framework/database/timeouts'

const OVERLOADED = new UnavailableException('Overloaded: voters are being turned away')

/** These may be waiting for Stripe or Meta, which says nothing of our own load. */
const ASKS_OUTSIDE = /^\/auth\/|\/purchases\b/

/** So many slow requests at once are a backlog. Fewer may be one locked row. */
const BACKLOG = 20

/** Voters' requests and when each arrived, oldest first. */
const inHand = new Map<IncomingMessage, number>()

/**
 * Under overload, turns voters away before any work is spent on them, so that those already let in
 * finish. Shared pages, webhooks and staff are few for the database, and keep their turn.
 */
export default class SheddingMiddleware {
  handle({ request }: HttpContext, next: NextFn): Promise<void> {
    const message = request.request
    if (!hasVoterCookie(request)) return next()

    if (availability.isOverloaded || hasBacklog()) throw OVERLOADED
    if (ASKS_OUTSIDE.test(request.url())) return next()
    inHand.set(message, performance.now())
    return next().finally(() => inHand.delete(message))
  }
}

/** A page of many statements can be slow though none of them waits long. */
function hasBacklog(): boolean {
  if (inHand.size < BACKLOG || !databaseTimeout.ms) return false
  const longAgo = performance.now() - databaseTimeout.ms / 4
  let slow = 0
  for (const [message, arrivedAt] of inHand) {
    if (arrivedAt > longAgo) break
    // One that is still being sent is slow by its sender's doing.
    if (message.complete && ++slow === BACKLOG) return true
  }
  return false
}
