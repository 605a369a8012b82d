import type { HttpContext } from '@adonisjs/core/http'
import type { SessionStoreFactory } from '@adonisjs/session/types'

const RENEW_AFTER_MS = 86_400_000

/** The framework's cookie store, except that it does not encrypt an unchanged session again. */
export const cookieStore: SessionStoreFactory = ({ request, response }, { cookie }) => ({
  read: (id) => request.encryptedCookie(id) ?? null,
  write: (id, values) => void response.encryptedCookie(id, values, cookie),
  destroy: (id) => void (request.cookiesList()[id] && response.clearCookie(id)),
  touch: () => {},
})

/** Sends both cookies afresh on her first visit of a day, so that they lapse only if she stays away. */
export function renewDaily({ session, response }: HttpContext): void {
  if (Date.now() - session.get('renewedAt', 0) < RENEW_AFTER_MS) return
  session.put('renewedAt', Date.now())
  response.cookie(session.config.cookieName, session.sessionId, session.config.cookie)
}
