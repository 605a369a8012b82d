import type { HttpContext } from '@adonisjs/core/http'
import { appUrl } from '#config/app'

export default class RobotsController {
  /** It forbids nothing, since a crawler must be able to read a private page's `noindex`. */
  show({ response }: HttpContext): string {
    response.header('Content-Type', 'text/plain; charset=utf-8')
    return `User-agent: *\nAllow: /\n\nSitemap: ${appUrl}/sitemap.xml\n`
  }
}
