import type Entry from '#models/entry'
import type Stage from '#models/stage/stage'
import { mainPhotosOf, type Photo } from '#queries/photos'
import PublicResults, { type Standing } from '#queries/public_results'
import {
  announcementsOf,
  rehearsedAnnouncementsOf,
  type Announcement,
} from '#queries/stage/announcements'
import type { Item } from '#queries/stage/running_order'
import { cachedQuery } from '#support/cached_query'
import type { Transaction } from '#support/database/transaction'

const RANKS_ON_SCREEN = 10
const FACES_IN_FINALE = 5

/** Each holds only what it shows, so that its template has nothing more to give away. */
export type Slide =
  | { kind: 'standby' | 'vote' | 'opening' }
  | { kind: 'ranking'; isHidden: boolean; leaders: Standing[] }
  | { kind: 'call'; item: Item }
  | { kind: 'winner'; item: Announcement }
  | { kind: 'finale'; lineUp: { entry: Entry; items: Item[] }[] }

/** The steps of the reveal or its rehearsal: each title is called, and then its holder is shown. */
export async function stepsOf(stage: Stage, trx?: Transaction): Promise<Slide[]> {
  const announcements = stage.isRehearsing
    ? await rehearsedAnnouncementsOf(stage, trx)
    : await announcementsOf(stage, trx)
  return [
    { kind: 'opening' },
    ...announcements.flatMap(({ holders, ...item }): Slide[] => [
      { kind: 'call', item },
      { kind: 'winner', item: { ...item, holders } },
    ]),
    { kind: 'finale', lineUp: lineUpOf(announcements) },
  ]
}

/** What the screen has been told to show. */
export async function slideOf(stage: Stage): Promise<Slide> {
  const { id, cue, scene, step, periodId } = stage
  if (scene === 'standby' || scene === 'vote') return { kind: scene }
  if (scene === 'ranking') return rankingSlide(await PublicResults.ofPeriodOrFail(periodId))

  const steps = await cachedQuery(`stage:${id}:${cue}`, () => stepsOf(stage))
  // Before certification, a rehearsal grows shorter if a title is deleted.
  return steps[step] ?? steps.at(-1)
}

/** The photos of those who are on a slide, and of nobody else. */
export async function photosOn(slide: Slide): Promise<Map<number, Photo>> {
  const ids = entriesOn(slide).map(({ candidateId }) => candidateId)
  return ids.length ? mainPhotosOf(ids) : new Map()
}

function entriesOn(slide: Slide): Entry[] {
  if (slide.kind === 'ranking') return slide.leaders.map(({ entry }) => entry)
  if (slide.kind === 'finale') return slide.lineUp.map(({ entry }) => entry)
  return slide.kind === 'winner' ? slide.item.holders : []
}

/** Those announced last, each once with all that she won, as many as can be seen from the back. */
function lineUpOf(announcements: Announcement[]): { entry: Entry; items: Item[] }[] {
  const lastFirst = announcements.toReversed()
  let faces = new Set<Entry>()
  for (const { holders } of lastFirst) {
    const more = faces.union(new Set(holders))
    if (more.size > FACES_IN_FINALE) break
    faces = more
  }
  return [...faces].map((entry) => {
    return { entry, items: lastFirst.filter(({ holders }) => holders.includes(entry)) }
  })
}

/** A tie that does not fit is left off whole. */
function rankingSlide({ ranked, showsRanks, isAllTied }: PublicResults): Slide {
  const leaders = ranked
    .slice(0, isAllTied ? 0 : RANKS_ON_SCREEN)
    .filter(({ rank, votes }) => rank && votes !== 0 && rank !== ranked[RANKS_ON_SCREEN]?.rank)
  return { kind: 'ranking', isHidden: !showsRanks, leaders }
}
