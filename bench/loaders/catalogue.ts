import { EVENTS_BEGIN, HOURS_APART } from '../works/event_cards.js'
import { BY, loading } from './loading.js'

const PER_FILE = 5000

const LISTINGS = {
  groups: [{ key: 'finalists', name: '架空のファイナリスト' }],
  venues: [{ key: 'hall', name: '架空ホール', area: '渋谷', city: 'Tokyo' }],
}

/** Events are as dense in a long catalogue as in a short one, so a page of either is as large. */
function eventAt(turn: number): object {
  const startAt = new Date(EVENTS_BEGIN + turn * HOURS_APART * 3_600_000).toISOString()
  return {
    key: `event-${turn}`,
    type: 'live',
    title: `架空のイベント ${turn}`,
    status: 'published',
    sessions: [{ key: 'main', startAt, venueKey: 'hall' }],
  }
}

await loading(async (total) => {
  const { default: i18nManager } = await import('@adonisjs/i18n/services/main')
  const { default: CatalogueImport } = await import('#services/catalogue/catalogue_import')

  for (let first = 0; first < total; first += PER_FILE) {
    const length = Math.min(PER_FILE, total - first)
    const events = Array.from({ length }, (_, at) => eventAt(first + at))
    const importing = new CatalogueImport({ by: BY, i18n: i18nManager.locale('en') })
    const { problems } = await importing.run(Buffer.from(JSON.stringify({ ...LISTINGS, events })))
    if (problems.length > 0) throw new Error(JSON.stringify(problems[0]))
  }
})
