import type { HttpContext } from '@adonisjs/core/http'
import readiness from '#operations/readiness'

export default class ReadinessController {
  /** A load balancer asks whether to send traffic, and a monitor, with `?strict`, whether all is well. */
  async show({ request, response }: HttpContext): Promise<void> {
    const status = await readiness.check()
    const isWorthTraffic = status !== 'database_unreachable' && readiness.hindrance?.remains.ready
    const passes = status === 'ready' || (isWorthTraffic && !('strict' in request.qs()))
    response.status(passes ? 200 : 503)
    response.header('Cache-Control', 'no-store').json({ status })
  }
}
