import type { HttpContext } from '@adonisjs/core/http'
import encryption from '@adonisjs/core/services/encryption'
import { appUrl } from '#config/app'
import { localizePath, splitLocale } from '#support/language/locale'

const PURPOSE = 'sign-in state'

/** It has to fit in a cookie, encrypted twice over. */
const LONGEST_PATH = 600

/** Where `next` leads on this site, in `locale` or else its own language. Anywhere else is home. */
export function destinationFor(next: unknown, locale?: string): string {
  const url = typeof next === 'string' ? URL.parse(next, appUrl) : null
  if (url?.origin !== appUrl) return localizePath('/', locale ?? 'ja')

  const given = splitLocale(url.pathname)
  const rest = url.search + url.hash
  // To a browser, a path that begins with two slashes is another site.
  const isFit =
    /^\/(?!\/|login\b|auth\/)/.test(given.path) && (given.path + rest).length <= LONGEST_PATH
  const inLanguage = (path: string) => localizePath(path, locale ?? given.locale)
  return isFit ? inLanguage(given.path) + rest : inLanguage('/')
}

/**
 * An OAuth `state` that carries her destination, so that a retry still knows it when the cookie is
 * lost. Encryption makes it unguessable, and keeps from Meta whom she is about to vote for.
 */
export function stateFor({ request, i18n }: HttpContext): string {
  const destination = destinationFor(request.input('next'), i18n.locale === 'en' ? 'en' : undefined)
  return encryption.encrypt(destination, { purpose: PURPOSE })
}

export function destinationIn(state: unknown): string {
  return (typeof state === 'string' && encryption.decrypt<string>(state, PURPOSE)) || '/'
}

export function localeOf(destination: string): string {
  return splitLocale(new URL(destination, appUrl).pathname).locale
}
