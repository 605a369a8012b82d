import Entry from '#models/entry'
import Title from '#models/scoring/title'
import type Stage from '#models/stage/stage'
import type { Transaction } from '#support/database/transaction'

const USUAL_PLACES = 3
const MOST_PLACES = 50

/** One thing that is announced. A title that goes to a place has both. */
export type Item = { key: string; title: Title | null; place: number | null }

/** What the reveal announces, first to last, and what else it could. It knows no winner. */
export async function runningOrderOf(
  { period, runningOrder }: Stage,
  trx?: Transaction
): Promise<{ items: Item[]; leftOut: Item[] }> {
  const allTitles = await Title.of(period.id, trx)
  const titles = allTitles.map((title) => ({ key: `title:${title.id}`, title, place: title.place }))
  const standing = await Entry.query({ client: trx })
    .where('periodId', period.id)
    .whereNull('withdrawnAt')
    .select('id')
  const places = standing.slice(0, MOST_PLACES).map((_, index) => {
    return { key: `place:${index + 1}`, title: null, place: index + 1 }
  })

  const known: Item[] = [...titles, ...places]
  const offered = places.slice(0, period.resultPlacesShown ?? undefined)
  const items = runningOrder
    ? runningOrder.flatMap((key) => known.find((it) => it.key === key) ?? [])
    : usualOrder(titles, offered.slice(0, USUAL_PLACES))
  return { items, leftOut: [...titles, ...offered].filter((it) => !items.includes(it)) }
}

/** The prizes, and then the places up to the first, each under its title if it has one. */
function usualOrder(titles: Item[], places: Item[]): Item[] {
  const untitled = places.filter(({ place }) => !titles.some((it) => it.place === place))
  const byPlace = [...titles.filter(({ place }) => place), ...untitled]
  return [
    ...titles.filter(({ place }) => !place).reverse(),
    ...byPlace.sort((a, b) => a.place! - b.place!).reverse(),
  ]
}
