import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import { PROBES } from '#operations/readiness'

const POLLED = [...PROBES, '/stage/:token']

/** Names the route and never the address, which can hold a receipt, a token or an OAuth code. */
export default class RequestLogMiddleware {
  async handle(ctx: HttpContext, next: NextFn): Promise<void> {
    const began = performance.now()
    await next()

    const { logger, request, response } = ctx
    const [status, route] = [response.getStatus(), ctx.route?.pattern]
    // What a CDN may keep is most of the traffic, and a line would cost about as much as the answer.
    const isRoutine =
      status < 400 &&
      (String(response.getHeader('Cache-Control')).includes('public') || POLLED.includes(route!))

    const level = isRoutine ? 'debug' : 'info'
    if (!logger.isLevelEnabled(level)) return
    const ms = Math.round(performance.now() - began)
    logger[level]({ method: request.intended(), route, status, ms }, 'request')
  }
}
