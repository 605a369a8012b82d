import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import { appUrl } from '#config/app'

// Our origin is spelled out, since a sandboxed frame has none for 'self' to mean in every browser.
const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'img', 'connect'].map((kind) => `${kind}-src ${appUrl}`),
  "base-uri 'none'",
  "form-action 'none'",
  'frame-ancestors *',
].join('; ')

/** Lets any site frame an embed. The page of a fault or an outage stays as unframeable as the rest. */
export default class FrameableMiddleware {
  async handle({ response }: HttpContext, next: NextFn): Promise<void> {
    await next()
    if (response.getStatus() < 500) response.header('Content-Security-Policy', POLICY)
  }
}
