import { defineConfig, stores } from '@adonisjs/session'
import { cookieOptions } from '#config/app'

export const voterCookieName = 'tiara-session'

export default defineConfig({
  cookieName: voterCookieName,
  // Counted from her last visit, so one sign-in lasts a whole contest.
  age: '180 days',
  cookie: cookieOptions,
  store: 'cookie',
  stores: { cookie: stores.cookie() },
})
