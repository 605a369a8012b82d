import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { percentile, send } from '#bench/drivers/exchange'
import type Rehearsal from '../rehearsal.js'

const EVENTS = 1000
const CONNECTIONS = 64
const FIRST_EVENT = Date.now()
const HOUR_MS = 3_600_000

/** Every other request of its carries a cookie that only looks like a session. */
const CRAWLER = { 'x-forwarded-for': '203.0.113.9' }
const DISGUISED = { ...CRAWLER, cookie: 'tiara-session=e:made.up; __Host-tiara-session=e:made.up' }

const anchorAt = (turn: number) => new Date(FIRST_EVENT + turn * 1000).toISOString()

/** No cache has seen any of these. There are an odd number, so each is asked for in both guises. */
const WALKS: ((turn: number) => string)[] = [
  (turn) => `/events.ics?anchorAt=${anchorAt(turn)}`,
  (turn) => `/events?q=${turn % 10}&anchorAt=${anchorAt(turn)}`,
  (turn) => `/api/v1/event-cards?anchorAt=${anchorAt(turn)}`,
  (turn) => `/ranking?q=${turn}`,
  (turn) => `/receipts/${turn}`,
  (turn) => `/nowhere/${turn}`,
  () => '/periods/1/ledger.jsonl',
]

/** One client walks the costly addresses. Nobody else may be refused, even on those addresses. */
export async function crawl(rehearsal: Rehearsal): Promise<void> {
  const { audience, site, isShort } = rehearsal
  await importEvents(rehearsal)

  await rehearsal.drill('A crawler', [], async () => {
    const end = performance.now() + (isShort ? 3000 : 20_000)
    const statuses: number[] = []
    let turns = 0
    const connection = async () => {
      while (performance.now() < end) {
        const turn = turns++
        const ask = {
          path: WALKS[turn % WALKS.length](turn),
          headers: turn % 2 ? DISGUISED : CRAWLER,
        }
        statuses.push((await send(site.url, ask)).status)
      }
    }
    const reading = async (paths: string[]) => {
      const browser = audience.newBrowser()
      for (let turn = 0; performance.now() < end; await sleep(100)) {
        await browser.get(paths[turn++ % paths.length])
      }
    }
    await Promise.all([
      ...Array.from({ length: CONNECTIONS }, connection),
      reading(['/', '/candidates/1', '/ranking']),
      reading(['/events?q=1', '/events.ics']),
    ])

    const answers = Map.groupBy(statuses, (status) => status)
    const wrong = [...answers.keys()].filter((status) => ![200, 404, 429, 503].includes(status))
    if (wrong.length > 0 || !answers.has(200))
      audience.problems.push(`The crawler got ${[...answers.keys()]}`)

    const votes = audience.exchanges.filter(({ request }) => request.endsWith('/votes'))
    if (votes.length === 0) audience.problems.push('Nobody voted meanwhile')
    const p99 = Math.round(
      percentile(
        votes.map(({ ms }) => ms),
        0.99
      )
    )
    const got = [...answers].map(([status, all]) => `${all.length} × ${status}`).join(', ')
    return `its ${CONNECTIONS} connections got ${got}; ${votes.length} votes were sent (p99 ${p99} ms)`
  })
}

async function importEvents({ site }: Rehearsal): Promise<void> {
  const events = Array.from({ length: EVENTS }, (_, at) => ({
    key: `drill-${at}`,
    type: 'live',
    title: `架空のイベント ${at}`,
    status: 'published',
    sessions: [{ key: 'main', startAt: new Date(FIRST_EVENT + at * HOUR_MS).toISOString() }],
  }))
  const file = join(site.folder, 'events.json')
  writeFileSync(file, JSON.stringify({ events }))
  await site.servers[0].command('events:import', file)
}
