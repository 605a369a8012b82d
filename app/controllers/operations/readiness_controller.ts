import type { HttpContext } from '@adonisjs/core/http'
import readiness from '#operations/readiness'

export default class ReadinessController {
  async show({ response }: HttpContext): Promise<void> {
    const status = await readiness.check()
    response.status(status === 'ready' ? 200 : 503)
    response.header('Cache-Control', 'no-store').json({ status })
  }
}
