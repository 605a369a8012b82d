import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import { errors, LimiterResponse } from '@adonisjs/limiter'
import { now } from '#support/time/clock'

const PER_MINUTE = 60

/** By account. The limiter's own store would hold a timer for each of a minute's 300,000 voters. */
const attempts = new Map<number, number>()
let minute = 0

/**
 * Per account, since thousands of phones share a carrier's address. It only spares the server, as
 * the daily rule is the database's, so each process counts for itself and a vote costs no extra write.
 */
export default function voteLimit({ auth }: HttpContext, next: NextFn): Promise<void> {
  const time = now()
  if (Math.floor(+time / 60_000) !== minute) attempts.clear()
  minute = Math.floor(+time / 60_000)

  const { id } = auth.getUserOrFail()
  const consumed = (attempts.get(id) ?? 0) + 1
  attempts.set(id, consumed)
  if (consumed <= PER_MINUTE) return next()

  const state = { limit: PER_MINUTE, remaining: 0, consumed, availableIn: 60 - time.second }
  throw new errors.E_TOO_MANY_REQUESTS(new LimiterResponse(state))
}
