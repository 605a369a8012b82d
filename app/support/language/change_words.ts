import { DateTime } from 'luxon'
import stringHelpers from '@adonisjs/core/helpers/string'
import type { I18n } from '@adonisjs/i18n'
import type Change from '#models/change'
import { formatsFor } from '#support/language/formats'

const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/
const NAMING_FIELDS = ['name', 'title', 'question', 'email']
const STATUS_WORDS = ['fraud.statuses', 'payments.status']

/** A line of the change log in a reader's words. What has no translation keeps its own name. */
export default class ChangeWords {
  constructor(private i18n: I18n) {}

  action({ action }: Change): string {
    return this.#translated(`actions.${action}`) ?? action
  }

  subject(change: Change): string {
    const { subjectType, subjectId, before, after } = change
    const values = { ...before, ...after }
    const name =
      [this.#name(change, 'candidate'), this.#name(change, 'period')].filter(Boolean).join(' · ') ||
      NAMING_FIELDS.map((field) => values[field]).find((it) => typeof it === 'string')
    const type = this.#translated(`subjects.${subjectType}`) ?? subjectType
    return `${type} #${subjectId}${name ? ` ${name}` : ''}`
  }

  /** What a log of one record is called. `line` is any of its lines. */
  record(subjectType: string, subjectId: string, line?: Change): string {
    const type = this.#translated(`subjects.${subjectType}`) ?? subjectType
    const kind = subjectType === 'voting_periods' ? 'period' : 'candidate'
    return `${type} #${subjectId} ${(line && this.#name(line, kind)) ?? ''}`.trim()
  }

  fields(change: Change): { name: string; before: string; after: string }[] {
    const { before, after, candidateId, periodId } = change
    // The subject has these by name.
    const named = ['id', candidateId && 'candidateId', periodId && 'periodId']
    return Object.keys({ ...before, ...after })
      .filter((field) => !named.includes(field))
      .map((field) => ({
        name: this.#field(field),
        before: this.#value(field, before?.[field]),
        after: this.#value(field, after?.[field]),
      }))
      .filter((field) => field.before !== field.after)
  }

  #name(change: Change, of: 'candidate' | 'period'): string | null {
    const english = this.i18n.locale === 'en' ? change.$extras[`${of}_name_en`] : null
    return english ?? change[`${of}Name`]
  }

  #field(field: string): string {
    const label = this.#translated(`fields.${field.replace(/En$/, '')}`)
    if (!label) return stringHelpers.sentenceCase(field)
    return field.endsWith('En') ? this.i18n.t('admin.in_english', { label }) : label
  }

  #value(field: string, value: unknown): string {
    if (value === null || value === undefined) return ''
    if (typeof value === 'boolean') return this.i18n.t(value ? 'changes.yes' : 'changes.no')
    if (typeof value !== 'string') return this.#structure(field, value)
    const time = INSTANT.test(value) ? DateTime.fromISO(value) : undefined
    if (time?.isValid) return formatsFor(this.i18n.locale).exactTime(time)
    const keys = [`changes.values.${field}`, ...(field === 'status' ? STATUS_WORDS : [])]
    const key = keys.map((prefix) => `${prefix}.${value}`).find((it) => this.i18n.hasMessage(it))
    return key ? this.i18n.t(key) : value
  }

  #structure(field: string, value: any): string {
    if (field === 'scheduleObstacle') return this.i18n.t(value.messageKey, value.details)
    if (field === 'scheduledEntries') {
      return Object.values(value)
        .map((number) => `No. ${number}`)
        .join(', ')
    }
    const isList = Array.isArray(value) && value.every((item) => typeof item === 'string')
    return isList ? value.join(', ') : JSON.stringify(value)
  }

  #translated(key: string): string | undefined {
    return this.i18n.hasMessage(`changes.${key}`) ? this.i18n.t(`changes.${key}`) : undefined
  }
}
