import { defineConfig, stores } from '@adonisjs/session'
import { cookieOptions, isLive } from '#config/app'
import { cookieStore } from '#app/http/accounts/cookie_sessions'

export const voterCookieName = 'tiara-session'

/** Browsers take a `__Host-` cookie only over HTTPS and from this very host. */
export const staffCookieName = isLive ? '__Host-tiara-staff' : 'tiara-staff'

export default defineConfig({
  cookieName: voterCookieName,
  // Counted from her last visit, so one sign-in lasts a whole contest.
  age: '180 days',
  cookie: cookieOptions,
  store: 'cookie',
  stores: { cookie: cookieStore },
  refreshCookie: false,
})

/**
 * Kept in the database, which has room for a long form that comes back with errors. Encrypted,
 * since set-up links and recovery codes pass through it on their way to the page.
 */
export const staffSession = defineConfig({
  cookieName: staffCookieName,
  // Only when the row is swept. A sign-in ends sooner: see app/http/admin/staff_session.ts.
  age: '2 hours',
  clearWithBrowser: true,
  cookie: cookieOptions,
  store: 'database',
  stores: { database: stores.database({ tableName: 'staff_sessions', encrypt: true }) },
})
