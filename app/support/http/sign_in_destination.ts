import { appUrl } from '#config/app'
import { localizePath, splitLocale } from '#support/language/locale'

/** It has to fit in a cookie and in an OAuth `state`, encrypted. */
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

export function localeOf(destination: string): string {
  return splitLocale(new URL(destination, appUrl).pathname).locale
}
