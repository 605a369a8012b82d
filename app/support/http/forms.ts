import type { HttpContext } from '@adonisjs/core/http'
import CookieSession from '#framework/cookie_session'

/** What a refused form held, for the page that shows it again. */
export type SubmittedForm = { values: Record<string, unknown>; errors: Record<string, string> }

/** A browser drops a cookie over 4 KB, and the sign-in with it. */
const COOKIE_ROOM_BYTES = 1500

const DEEPEST_FIELD = 5
const NEVER_KEPT = /^_|password/i

/** Sends the person back to her form, with what she typed and each error beside its field. */
export function returnToForm(
  ctx: HttpContext,
  message: string,
  fieldErrors: { field: string; message: string }[]
): void {
  const typed = Object.entries(showable(ctx.request.body())).filter(
    ([name]) => !NEVER_KEPT.test(name)
  )
  const inCookie = ctx.session instanceof CookieSession
  const fits = !inCookie || Buffer.byteLength(JSON.stringify(typed)) <= COOKIE_ROOM_BYTES

  ctx.notify(message, 'error')
  ctx.session.flash('submitted', {
    values: fits ? Object.fromEntries(typed) : {},
    errors: Object.fromEntries(fieldErrors.toReversed().map((it) => [it.field, it.message])),
  } satisfies SubmittedForm)
  ctx.response.redirect(ctx.formPage ?? ctx.request.getPreviousUrl([], ctx.pathTo('home')))
}

/** A body is not always a form's. With a field named `toString`, a value could not be printed. */
function showable(value: any, depth = 0): any {
  if (typeof value !== 'object' || value === null) return value
  if (depth > DEEPEST_FIELD) return null
  if (Array.isArray(value)) return value.map((item) => showable(item, depth + 1))
  const fields = Object.entries(value).filter(([name]) => !(name in Object.prototype))
  return Object.fromEntries(fields.map(([name, inner]) => [name, showable(inner, depth + 1)]))
}

/** What a field shows: what was typed into it if the form came back, else its saved value. */
export function fieldState(
  submitted: SubmittedForm | undefined,
  name: string,
  saved: unknown
): { id: string; value: unknown; error?: string } {
  const path = name.split(/[[\]]+/).filter(Boolean)
  const typed = path.reduce<any>((values, key) => values?.[key], submitted?.values)
  return {
    id: path.join('-'),
    value: typed === undefined ? saved : typed,
    error: submitted?.errors[path.join('.')],
  }
}
