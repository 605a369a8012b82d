import type { HttpContext } from '@adonisjs/core/http'
import type { Provider } from '#models/user'

export default class AuthorizationsController {
  /** Sends her to the provider. No session begins until she is back. */
  async create({ ally, params, response }: HttpContext): Promise<void> {
    response.header('Cache-Control', 'private, no-store')
    await ally.use(params.provider as Provider).redirect()
  }
}
