import { defineConfig, stores } from '@adonisjs/session'
import { cookieOptions, isLive } from '#config/app'
import { readableWhenUnsaved } from '#support/http/readable_sessions'

/** Browsers take a `__Host-` cookie only over HTTPS and from this very host. */
const PREFIX = isLive ? '__Host-' : ''

/** Holds a voter's whole session: see app/framework/cookie_session.ts. */
export const voterCookieName = `${PREFIX}tiara-session`

export const signInCookieName = `${PREFIX}tiara-sign-in`

export const staffCookieName = `${PREFIX}tiara-staff`

/**
 * Staff's sessions are kept in the database, which has room for a long form that comes back with
 * errors. Encrypted, since set-up links and recovery codes pass through it on their way to the page.
 */
export default defineConfig({
  cookieName: staffCookieName,
  // Only when the row is swept. A sign-in ends sooner: see app/controllers/admin/shared/staff_session.ts.
  age: '2 hours',
  clearWithBrowser: true,
  cookie: cookieOptions,
  store: 'database',
  stores: {
    database: readableWhenUnsaved(stores.database({ tableName: 'staff_sessions', encrypt: true })),
  },
})
