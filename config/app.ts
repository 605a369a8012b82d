import proxyAddr from 'proxy-addr'
import { defineConfig } from '@adonisjs/core/http'
import env from '#start/env'

export const appUrl = new URL(env.get('APP_URL')).origin

/** Live mode talks to the real services; local mode talks to the sandbox. bin/start_up.ts says which. */
export const isLive = process.env.TIARA_MODE === 'live'

export const sandboxUrl = env.get('SANDBOX_URL')

export const contestTimeZone = env.get('CONTEST_TIME_ZONE', 'Asia/Tokyo')

export const cookieOptions = { path: '/', httpOnly: true, secure: isLive, sameSite: 'lax' } as const

export const http = defineConfig({
  generateRequestId: true,
  // Longer than a load balancer's usual 60 seconds, so that it is never we who hang up first.
  keepAliveTimeout: 75_000,
  router: { matcher: 'tree' },
  allowMethodSpoofing: true,
  trustProxy: proxyAddr.compile(env.get('TRUSTED_PROXIES')?.match(/[^\s,]+/g) ?? []),
  cookie: { ...cookieOptions, maxAge: '2h' },
  qs: { parse: { comma: false } },
})
