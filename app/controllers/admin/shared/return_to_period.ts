import type { HttpContext } from '@adonisjs/core/http'

/** Ends an act on a period at its page, with a message that says what was done. */
export function returnToPeriod(ctx: HttpContext, { id }: { id: number }, messageKey: string): void {
  ctx.notify(ctx.i18n.t(messageKey))
  ctx.response.redirect(ctx.pathTo('admin.periods.show', { id }))
}
