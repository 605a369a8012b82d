import type { HttpRequestFinishedPayload } from '@adonisjs/core/types/http'
import { PROBES } from '#operations/readiness'

/** Names the route and never the address, which can hold a receipt, a token or an OAuth code. */
export function logRequest({ ctx, duration }: HttpRequestFinishedPayload): void {
  const status = ctx.response.response.statusCode
  const route = ctx.route?.pattern
  // What a CDN may keep is most of the traffic, and a line would cost about as much as the answer.
  const isRoutine =
    status < 400 &&
    (String(ctx.response.getHeader('Cache-Control')).includes('public') || PROBES.includes(route!))

  const level = isRoutine ? 'debug' : 'info'
  if (!ctx.logger.isLevelEnabled(level)) return
  const ms = Math.round(duration[0] * 1e3 + duration[1] / 1e6)
  ctx.logger[level]({ method: ctx.request.intended(), route, status, ms }, 'request')
}
