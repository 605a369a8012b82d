import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import HinderedException from '#exceptions/hindered_exception'
import readiness, { PROBES } from '#operations/readiness'

/** A hindered server answers 503 rather than count a vote wrongly, and serves what it still can. */
export default class ReadinessMiddleware {
  handle(ctx: HttpContext, next: NextFn): Promise<void> {
    return readiness.hindrance ? this.#whileHindered(ctx, next) : next()
  }

  async #whileHindered({ request, view }: HttpContext, next: NextFn): Promise<void> {
    // The page that says so needs its styles.
    if (PROBES.includes(request.url()) || request.url().startsWith('/assets/')) return next()

    const hindrance = await readiness.confirmedHindrance()
    const needs = ['GET', 'HEAD'].includes(request.intended()) ? 'reads' : 'writes'
    if (hindrance && !hindrance.remains[needs]) throw new HinderedException(hindrance)
    view.share({ hindrance })
    return next()
  }
}
