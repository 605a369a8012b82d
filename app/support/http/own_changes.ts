import type { HttpContext } from '@adonisjs/core/http'

/** Call once a change of hers has committed, so that her next pages show totals read after it. */
export function noteOwnChange({ session }: HttpContext): void {
  session.put('changedAt', Date.now())
}

/** What to pass as `after` to `PublicResults`. */
export function lastOwnChange({ session }: HttpContext): number | undefined {
  return session.get('changedAt')
}
