import type { HttpResponse } from '@adonisjs/core/http'

/** For a page whose address is its key: keeps that out of referrers, caches and indexes. */
export function keepLinkSecret(response: HttpResponse): void {
  response.header('Cache-Control', 'no-store')
  response.header('Referrer-Policy', 'no-referrer')
  response.header('X-Robots-Tag', 'noindex')
}
