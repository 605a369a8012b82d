import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import { isLive, sandboxUrl } from '#config/app'
import payments from '#config/payments'

// Browsers apply form-action to the redirect after a form too, which is how Checkout is reached.
const FORM_TARGETS =
  sandboxUrl ?? `${payments.checkoutOrigin} https://www.facebook.com https://www.instagram.com`

const POLICY = [
  "default-src 'self'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
  `form-action 'self' ${FORM_TARGETS}`,
].join('; ')

export default class SecurityHeadersMiddleware {
  handle({ response }: HttpContext, next: NextFn): Promise<void> {
    response.header('Content-Security-Policy', POLICY)
    response.header('X-Content-Type-Options', 'nosniff')
    response.header('Referrer-Policy', 'same-origin')
    if (isLive) response.header('Strict-Transport-Security', 'max-age=31536000')
    return next()
  }
}
