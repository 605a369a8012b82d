import type { HttpRequest } from '@adonisjs/core/http'

/** As a page's script asks. A form or a link would rather have HTML. */
export function prefersJson(request: HttpRequest): boolean {
  return request.accepts(['html', 'json']) === 'json'
}
