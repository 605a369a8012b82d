import type { I18n } from '@adonisjs/i18n'
import { appUrl } from '#config/app'
import type Candidate from '#models/candidate'
import SiteFrame from '#queries/site/site_frame'
import { localized, localizePath } from '#support/language/locale'

/** What another site needs to frame a page: `page` is its own address, and `src` its embed's. */
export type Embed = { title: string; page: string; src: string; width: number; height: number }

/** A candidate's embed or, without one, the ranking's. */
export async function embedOf(candidate: Candidate | null, i18n: I18n): Promise<Embed> {
  const { settings } = await SiteFrame.current()
  const path = candidate ? `/candidates/${candidate.id}` : '/ranking'
  const name = candidate ? localized(candidate, 'name', i18n.locale) : i18n.t('frame.nav.ranking')
  return {
    title: `${name} | ${localized(settings, 'contestName', i18n.locale)}`,
    page: appUrl + localizePath(path, i18n.locale),
    src: appUrl + localizePath(`/embed${path}`, i18n.locale),
    width: 600,
    height: candidate ? 340 : 780,
  }
}
