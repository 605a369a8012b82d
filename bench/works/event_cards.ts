import { randomInt } from 'node:crypto'
import { shows } from '../drivers/exchange.js'
import { wrk } from '../drivers/wrk.js'
import type Stage from '../stage/stage.js'
import type { Work } from './work.js'

export const EVENTS_BEGIN = Date.UTC(2010, 0)
export const HOURS_APART = 2

/** An anchor this many events from either end has a full page on both sides. */
const MARGIN = 100

const MOST_PER_SECOND = 2000

const hasFullPages = shows(/("key":"event-\d+".+?){60}/)

/** One request at a time, each with an anchor that no cache has seen. */
export async function eventCards(stage: Stage, events: number): Promise<Work> {
  const database = `catalogue_${events}`
  await stage.postgres.provide(database, (name) => stage.load(name, 'catalogue', events))
  const server = await stage.startApp(database, { RUN_JOBS: 'false' })

  const ask = () => {
    const seconds = randomInt(MARGIN * 3600, (events - MARGIN) * 3600) * HOURS_APART
    const anchor = new Date(EVENTS_BEGIN + seconds * 1000).toISOString()
    return { path: `/api/v1/event-cards?anchorAt=${anchor}` }
  }
  return {
    server,
    run(seconds) {
      const asks = Array.from({ length: seconds * MOST_PER_SECOND }, ask)
      const load = { url: server.url, asks, check: hasFullPages, connections: 1, once: true }
      return wrk(stage.folder, { ...load, seconds })
    },
  }
}
