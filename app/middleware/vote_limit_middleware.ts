import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import limiter from '@adonisjs/limiter/services/main'

/**
 * Per account, since thousands of phones share a carrier's address. It only spares the server, as
 * the daily rule is the database's, so each process counts for itself and a vote costs no extra write.
 */
const attempts = limiter.use('memory', { requests: 60, duration: '1 minute' })

export default class VoteLimitMiddleware {
  async handle({ auth }: HttpContext, next: NextFn): Promise<void> {
    await attempts.consume(`vote:${auth.getUserOrFail().id}`)
    await next()
  }
}
