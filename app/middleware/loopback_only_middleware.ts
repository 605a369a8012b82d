import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import { appUrl, isLive } from '#config/app'
import { isLoopback } from '#operations/loopback'

const { host: OWN_HOST, hostname: OWN_NAME } = new URL(appUrl)

/**
 * Local mode lets anyone sign in as anyone, so it answers only to this machine's own names. A tunnel
 * or a rebound DNS name arrives with another.
 */
export default class LoopbackOnlyMiddleware {
  handle({ request, response }: HttpContext, next: NextFn): Promise<void> | void {
    if (isLive || request.header('host') === OWN_HOST) return next()
    const name = (request.header('host') ?? '').replace(/:\d+$/, '').toLowerCase()
    if (name === OWN_NAME) return next()
    if (!isLoopback(name)) {
      return response.forbidden(`Tiara is in local mode, and answers only at ${appUrl}.\n`)
    }

    // Cookies belong to one name, and sign-in and checkout come back to APP_URL.
    const needsCookies =
      request.header('sec-fetch-mode') === 'navigate' || /^(\/en)?\/auth\//.test(request.url())
    if (!needsCookies || request.intended() !== 'GET') return next()
    response
      .status(302)
      .header('Location', appUrl + request.request.url)
      .send('')
  }
}
