import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import { withLongTimeout } from '#framework/database/timeouts'

/** Staff's imports and reports may take longer than a voter would be kept waiting. */
export default class LongTimeoutMiddleware {
  handle(_: HttpContext, next: NextFn): Promise<void> {
    return withLongTimeout(next)
  }
}
