import edge from 'edge.js'
import type { HttpRequest } from '@adonisjs/core/http'
import type { I18n } from '@adonisjs/i18n'
import type { ApplicationService } from '@adonisjs/core/types'
import type { ReadOnlyValuesStore } from '@adonisjs/session'
import { compileOnce } from '#framework/edge/compile_once'
import { linkBoxes } from '#services/candidates/social_links'
import { localized, localizePath } from '#support/language/locale'

/** Edge calls a global with the template's state as `this`. */
type ViewState = { i18n: I18n; request: HttpRequest; flashMessages?: ReadOnlyValuesStore }

/** Edge's caches, and the functions that templates call. */
export default class ViewProvider {
  constructor(private app: ApplicationService) {}

  async boot(): Promise<void> {
    if (!this.app.inDev) compileOnce(edge)
    const { cacheTagPlugin } = await import('#framework/edge/cache_tag')
    edge.use(cacheTagPlugin)
    // A template's indentation would be a fifth of every page.
    edge.processor.process('raw', ({ raw }) => raw.replace(/^ +/gm, ''))

    const { assetPath } = await import('#support/http/assets')
    const { fieldState } = await import('#support/http/forms')
    const { formatsFor } = await import('#support/language/formats')
    const { formatMoney } = await import('#support/language/money')
    const { linkedParts } = await import('#support/language/links')
    const { newSubmissionId } = await import('#support/submission')
    const { videoAt } = await import('#support/videos')
    const { urlFor } = edge.globals

    edge.global('assetPath', assetPath)
    edge.global('formatMoney', formatMoney)
    edge.global('linkBoxes', linkBoxes)
    edge.global('linkedParts', linkedParts)
    edge.global('newSubmissionId', newSubmissionId)
    edge.global('videoAt', videoAt)
    edge.global('localizePath', localizePath)
    edge.global('pathTo', function (this: ViewState, ...route: unknown[]) {
      return localizePath(urlFor(...route), this.i18n.locale)
    })
    edge.global('pathInLanguage', function (this: ViewState, locale: string) {
      // `//example.com` is a path to the router, but another site to a browser.
      return localizePath(this.request.url(true).replace(/^[/\\\s]+/, '/'), locale)
    })
    edge.global('localized', function (this: ViewState, record: any, field: string) {
      return localized(record, field, this.i18n.locale)
    })
    edge.global('format', function (this: ViewState, style: 'number', value: number) {
      return formatsFor(this.i18n.locale)[style](value)
    })
    edge.global('fieldState', function (this: ViewState, name: string, saved: unknown) {
      return fieldState(this.flashMessages?.get('submitted'), name, saved)
    })
  }
}
