import { HttpContext, RequestValidator } from '@adonisjs/core/http'
import type { ApplicationService } from '@adonisjs/core/types'
import type { RouteBuilderArguments, RoutesList, URLOptions } from '@adonisjs/core/types/http'
import type { I18n } from '@adonisjs/i18n'
import { narrowMethodSpoofing } from '#framework/method_spoofing'
import { localizePath } from '#support/language/locale'

type PathTo = <Name extends keyof RoutesList['ALL'] & string>(
  ...route: RouteBuilderArguments<Name, RoutesList['ALL'][Name], URLOptions>
) => string

type Tone = 'success' | 'info' | 'error'

declare module '@adonisjs/core/http' {
  interface HttpContext {
    i18n: I18n
    /** `urlFor` in the language of this request. */
    pathTo: PathTo
    /** Shows a message at the top of the next page. */
    notify: (text: string, tone?: Tone) => void
    /** Where a refused form goes back to, when the referring page should not decide. */
    formPage?: string
  }
}

/** What every controller finds on its `HttpContext`, beyond the framework's own. */
export default class ContextProvider {
  constructor(private app: ApplicationService) {}

  async boot(): Promise<void> {
    await import('#support/time/clock')
    const { urlBuilder } = await this.app.container.make('router')

    HttpContext.getter('pathTo', function (this: HttpContext) {
      return (...route) => localizePath(urlBuilder.urlFor(...route), this.i18n.locale)
    })
    HttpContext.getter('notify', function (this: HttpContext) {
      return (text, tone = 'success') => this.session.flash('notice', { text, tone })
    })
    narrowMethodSpoofing()
    RequestValidator.messagesProvider = ({ i18n }) => i18n.createMessagesProvider('validator')
  }
}
