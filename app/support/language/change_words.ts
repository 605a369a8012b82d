import { DateTime } from 'luxon'
import stringHelpers from '@adonisjs/core/helpers/string'
import type { I18n } from '@adonisjs/i18n'
import type Change from '#models/change'
import { formatsFor } from '#support/language/formats'

const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/
const NAMING_FIELDS = ['name', 'title', 'question', 'email']

/** A line of the change log in a reader's words. What has no translation keeps its own name. */
export default class ChangeWords {
  constructor(private i18n: I18n) {}

  action({ action }: Change): string {
    return this.#translated(`actions.${action}`) ?? action
  }

  subject({ subjectType, subjectId, before, after }: Change): string {
    const values = { ...before, ...after }
    const name = NAMING_FIELDS.map((field) => values[field]).find((it) => typeof it === 'string')
    const type = this.#translated(`subjects.${subjectType}`) ?? subjectType
    return `${type} #${subjectId}${name ? ` ${name}` : ''}`
  }

  fields({ before, after }: Change): { name: string; before: string; after: string }[] {
    return Object.keys({ ...before, ...after })
      .map((field) => ({
        name: this.#field(field),
        before: this.#value(field, before?.[field]),
        after: this.#value(field, after?.[field]),
      }))
      .filter((field) => field.before !== field.after)
  }

  #field(field: string): string {
    const label = this.#translated(`fields.${field.replace(/En$/, '')}`)
    if (!label) return stringHelpers.sentenceCase(field)
    return field.endsWith('En') ? this.i18n.t('admin.in_english', { label }) : label
  }

  #value(field: string, value: unknown): string {
    if (value === null || value === undefined) return ''
    if (typeof value === 'boolean') return this.i18n.t(value ? 'changes.yes' : 'changes.no')
    if (typeof value !== 'string') return JSON.stringify(value).replace(/^\[\]$/, '')
    const time = INSTANT.test(value) ? DateTime.fromISO(value) : undefined
    if (time?.isValid) return formatsFor(this.i18n.locale).exactTime(time)
    return this.#translated(`values.${field}.${value}`) ?? value
  }

  #translated(key: string): string | undefined {
    return this.i18n.hasMessage(`changes.${key}`) ? this.i18n.t(`changes.${key}`) : undefined
  }
}
