import type { HttpContext } from '@adonisjs/core/http'
import { voterNamedIn } from '#gateways/meta/signed_request'

export default class DeauthorizationsController {
  /** She removed the site from her Meta account. That signs her out, and erases nothing. */
  async store({ params, request, response }: HttpContext): Promise<void> {
    const voter = await voterNamedIn(request.input('signed_request'), params.provider)
    await voter?.endSessions()
    response.json({ success: true })
  }
}
