import { DateTime } from 'luxon'
import type { I18n } from '@adonisjs/i18n'
import i18nManager from '@adonisjs/i18n/services/main'
import { Exception } from '@adonisjs/core/exceptions'
import { formatsFor } from '#support/language/formats'
import { localized, type Names } from '#support/language/locale'

type Details = Record<string, string | number | DateTime | Names>

/**
 * A rule of the product saying no. It is shown to the person in her language, on the form she came
 * from or on the terminal, and is never logged as a fault.
 */
export default class Refusal extends Exception {
  static status = 422
  static code = 'E_REFUSED'

  /** The form field that the refusal is shown beside, if it concerns one. */
  field?: string

  constructor(
    readonly messageKey: string,
    readonly details: Details = {}
  ) {
    super()
    this.message = this.messageIn(i18nManager.locale('en'))
  }

  at(field: string): this {
    this.field = field
    return this
  }

  messageIn(i18n: I18n): string {
    const details = Object.entries(this.details).map(([name, value]) => [
      name,
      written(value, i18n.locale),
    ])
    return i18n.t(this.messageKey, Object.fromEntries(details))
  }
}

function written(detail: Details[string], locale: string): string | number {
  if (DateTime.isDateTime(detail)) return formatsFor(locale).zonedTime(detail)
  return typeof detail === 'object' && detail ? localized(detail, 'name', locale) : detail
}
