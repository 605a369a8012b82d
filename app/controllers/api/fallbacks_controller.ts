import { Exception } from '@adonisjs/core/exceptions'
import type { HttpContext } from '@adonisjs/core/http'
import NotFoundException from '#exceptions/not_found_exception'

const METHODS = 'GET, HEAD, OPTIONS'

/** What no route of the API took: a preflight, a write or a wrong path. Any origin may read why. */
export default class FallbacksController {
  show({ request, response }: HttpContext): void {
    response.header('Access-Control-Allow-Origin', '*')
    if (['GET', 'HEAD'].includes(request.method())) throw new NotFoundException()

    response.header('Allow', METHODS)
    if (request.method() !== 'OPTIONS') {
      throw new Exception('The API only reads', { status: 405, code: 'E_METHOD_NOT_ALLOWED' })
    }
    response.header('Access-Control-Allow-Methods', METHODS)
    response.header('Access-Control-Allow-Headers', '*')
    response.header('Access-Control-Max-Age', 86_400)
    response.noContent()
  }
}
