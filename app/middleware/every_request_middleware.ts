import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import { isLive } from '#config/app'
import CurrentSchemaMiddleware from '#middleware/current_schema_middleware'
import LocaleMiddleware from '#middleware/locale_middleware'
import LoopbackOnlyMiddleware from '#middleware/loopback_only_middleware'
import PlainBodyMiddleware from '#middleware/plain_body_middleware'
import SecurityHeadersMiddleware from '#middleware/security_headers_middleware'
import SheddingMiddleware from '#middleware/shedding_middleware'
import { watchRequest } from '#operations/request_watchers'

const STEPS = [
  ...(isLive ? [] : [new LoopbackOnlyMiddleware()]),
  new LocaleMiddleware(),
  new SecurityHeadersMiddleware(),
  new PlainBodyMiddleware(),
  new CurrentSchemaMiddleware(),
  new SheddingMiddleware(),
]

/** What comes before routing. Listed in the kernel, each step would be built anew for each request. */
export default class EveryRequestMiddleware {
  handle(ctx: HttpContext, next: NextFn): Promise<void> {
    watchRequest(ctx)
    const runFrom = (at: number): Promise<void> =>
      at < STEPS.length ? STEPS[at].handle(ctx, () => runFrom(at + 1)) : next()
    return runFrom(0)
  }
}
