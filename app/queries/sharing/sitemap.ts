import db from '@adonisjs/lucid/services/db'
import Announcement from '#models/site/announcement'
import Page from '#models/site/page'
import VotingPeriod from '#models/voting_period'
import { filteredEvents } from '#queries/catalogue/event_filters'
import { hasWinners } from '#queries/scoring/winners'

/** A sitemap holds at most 50,000 addresses, and each page has one in each language. */
const MOST_PAGES = 25_000

const FIXED = ['/', '/ranking', '/guide', '/news', '/events', '/periods', '/audit']
const LEGAL = ['/legal/commerce', '/legal/terms', '/legal/privacy']

/** The pages that anyone may read, in an order that tells nothing of a result. */
export async function sitemapPaths(): Promise<string[]> {
  const periods = await VotingPeriod.everActive().orderBy('id')
  const candidates = await db
    .from('entries')
    .join('candidates', 'candidates.id', 'candidate_id')
    .whereIn(
      'period_id',
      periods.map(({ id }) => id)
    )
    .whereNull('taken_down_at')
    .distinct('candidates.id')
    .orderBy('candidates.id', 'desc')
    .limit(MOST_PAGES)
  const news = await Announcement.query()
    .select('id')
    .withScopes((scopes) => scopes.published())
    .limit(MOST_PAGES)
  const pages = await Page.query()
    .select('slug')
    .withScopes((scopes) => scopes.published())
  const events = await db.transaction(async (trx) =>
    filteredEvents(trx).orderBy('key').limit(MOST_PAGES)
  )

  return [
    ...FIXED,
    ...LEGAL,
    ...pages.map(({ path }) => path),
    ...periods.filter(({ isActive }) => !isActive).map(({ id }) => `/periods/${id}`),
    ...periods.filter(hasWinners).map(({ id }) => `/periods/${id}/result`),
    ...candidates.map(({ id }) => `/candidates/${id}`),
    ...news.map(({ id }) => `/news/${id}`),
    ...events.map(({ key }) => `/events/${encodeURIComponent(key)}`),
  ].slice(0, MOST_PAGES)
}
