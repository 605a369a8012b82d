import { IntlMessageFormat } from 'intl-messageformat'
import type { TranslationsFormatterContract } from '@adonisjs/i18n/types'

/** ICU messages, each parsed once. The stock formatter parses a message every time it is shown. */
export class CompiledMessages implements TranslationsFormatterContract {
  readonly name = 'icu'
  #byLocale: Record<string, Map<string, IntlMessageFormat>> = {}

  format(message: string, locale: string, data?: Record<string, any>): string {
    const messages = (this.#byLocale[locale] ??= new Map())
    let compiled = messages.get(message)
    if (!compiled) {
      compiled = new IntlMessageFormat(message, locale, undefined, { ignoreTag: true })
      messages.set(message, compiled)
    }
    return compiled.format(data) as string
  }
}
