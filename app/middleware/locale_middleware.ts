import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import i18nManager from '@adonisjs/i18n/services/main'
import { splitLocale } from '#support/language/locale'

const LANGUAGES = { ja: i18nManager.locale('ja'), en: i18nManager.locale('en') }

/** Takes `/en` off the path before routing, so that one set of routes serves both languages. */
export default class LocaleMiddleware {
  handle(ctx: HttpContext, next: NextFn): Promise<void> {
    const { locale, path } = splitLocale(ctx.request.parsedUrl.pathname)
    ctx.request.parsedUrl.pathname = path
    // Programmers read the API's errors.
    ctx.i18n = LANGUAGES[path.startsWith('/api/') ? 'en' : locale]
    return next()
  }
}
