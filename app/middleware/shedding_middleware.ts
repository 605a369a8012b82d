import type { IncomingMessage } from 'node:http'
import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import UnavailableException from '#exceptions/unavailable_exception'
import { hasGenuineSession, hasVoterCookie } from '#framework/cookie_session'
import availability from '#framework/database/availability'
import { databaseTimeout } from '#framework/database/timeouts'
import { inLane, noteVoter, type LaneName } from '#support/http/lanes'

export type SheddingOptions = {
  /** Where someone who is not signed in waits her turn. Without one she does not wait. */
  lane?: LaneName | ((ctx: HttpContext) => LaneName)
  /** The route has no session, so a signed-in voter waits as anyone does. */
  ignoresCookies?: boolean
}

const OVERLOADED = new UnavailableException('Overloaded: voters are being turned away')

/** These may be waiting for Stripe or Meta, which says nothing of our own load. */
const ASKS_OUTSIDE = /^\/auth\/|\/purchases\b/

/** So many slow requests at once are a backlog. Fewer may be one locked row. */
const BACKLOG = 20

/** Voters' requests and when each arrived, oldest first. */
const inHand = new Map<IncomingMessage, number>()

/**
 * Keeps the server for voters. Work for anyone else is queued, and turned away if its turn does not
 * come. Voters are turned away only under overload, and before any work is spent on them, so that
 * those already let in finish.
 */
export default class SheddingMiddleware {
  handle(ctx: HttpContext, next: NextFn, { lane, ignoresCookies }: SheddingOptions): Promise<void> {
    const { request } = ctx
    if (!ignoresCookies && hasVoterCookie(request)) {
      if (availability.isOverloaded || hasBacklog()) throw OVERLOADED
      if (hasGenuineSession(request)) return this.#serveVoter(ctx, next)
    }
    if (!lane) return next()
    return inLane(typeof lane === 'function' ? lane(ctx) : lane, request, next)
  }

  #serveVoter({ request }: HttpContext, next: NextFn): Promise<void> {
    const [message, arrivedAt] = [request.request, performance.now()]
    noteVoter(arrivedAt)
    if (ASKS_OUTSIDE.test(request.url())) return next()
    inHand.set(message, arrivedAt)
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
