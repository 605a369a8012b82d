import type { HttpContext } from '@adonisjs/core/http'

/** Asks the database nothing: restarting this process would not bring it back. */
export default class LivenessController {
  show({ response }: HttpContext): void {
    response.header('Cache-Control', 'no-store').json({ status: 'ok' })
  }
}
