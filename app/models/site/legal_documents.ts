import i18nManager from '@adonisjs/i18n/services/main'
import type SiteSettings from '#models/site/site_settings'
import { localized } from '#support/language/locale'
import { now } from '#support/time/clock'

export type Section = { id?: string; title?: string; text: string }

const BUILT_IN = {
  terms: [
    'scope',
    'accounts',
    'free_votes',
    'paid_votes',
    'refunds',
    'conduct',
    'results',
    'changes',
    'liability',
    'law',
  ],
  privacy: [
    'collected',
    'purposes',
    'public',
    'processors',
    'cookies',
    'retention',
    'rights',
    'security',
  ],
}

/** The organiser's own text as one section, or else the built-in ones. */
export function sectionsOf(
  name: keyof typeof BUILT_IN,
  settings: SiteSettings,
  locale: string
): Section[] {
  const text = localized(settings, name, locale)
  if (text) return [{ text }]

  const i18n = i18nManager.locale(locale)
  const words = {
    contest: localized(settings, 'contestName', locale),
    organiser: settings.sellerName ?? i18n.t('legal.organiser'),
    zone: now().setLocale(locale).offsetNameLong,
  }
  return BUILT_IN[name].map((id) => ({
    id,
    title: i18n.t(`legal.${name}.${id}.title`),
    text: i18n.t(`legal.${name}.${id}.text`, words),
  }))
}

/** The conditions of sale in the legal notice. Its seller and prices are kept with each purchase. */
export function conditionsOfSale(settings: SiteSettings, locale: string): Section[] {
  const i18n = i18nManager.locale(locale)
  const section = (title: string, text: string) => ({ title: i18n.t(title), text })
  return [
    section('legal.commerce.other_costs', i18n.t('legal.commerce.other_costs_text')),
    section('payments.facts.counted', i18n.t('payments.confirm.counted')),
    section('payments.facts.deadline', i18n.t('legal.commerce.deadline')),
    section(
      'payments.facts.cancellation',
      localized(settings, 'commerceNotes', locale) ?? i18n.t('legal.commerce.cancellation')
    ),
    section('legal.commerce.conditions', i18n.t('legal.commerce.conditions_text')),
  ]
}
