import { randomInt } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import Crowd from '../drivers/crowd.js'
import { redirectsTo, shows, type Ask, type Check } from '../drivers/exchange.js'
import { RUSH, rushTo } from '../drivers/rush.js'
import { wrk } from '../drivers/wrk.js'
import type Deployment from '../stage/deployment.js'
import { EVENTS } from '../stage/deployment.js'
import { voteBy } from '../stage/electorate.js'
import { having } from '../stage/sessions.js'
import { EVENTS_BEGIN, HOURS_APART } from './event_cards.js'
import { isFile, listingPhoto, PAGES, showsSignedIn, WHOLE } from './pages.js'
import { tagged } from './tagged_pages.js'
import type { Work } from './work.js'

/** The way to the site, and the headers that differ from a browser's. */
type Route = { url: string; headers?: Record<string, string> }

const MOST_VISITS_PER_SECOND = 2000
const STEADY_VISITS_PER_SECOND = 60
const CRAWLER_CONNECTIONS = 64
const CRAWLER_LEAD_SECONDS = 0.5
const MOST_CRAWLED_PER_SECOND = 10_000

/** The contests' servers are compared, and other rows would have warmed only that of 47 candidates. */
const VISIT_WARM_UP_TURNS = 5

const offersVote = shows(/name=._csrf/, /href="\/me"/, WHOLE)
const returnsToHer = redirectsTo('/candidates/')
const showsReceipt = shows(/data-receipt>/, WHOLE)
const isAnsweredOrPutOff: Check = ({ status }) => [200, 429, 503].includes(status)

export function visits(deployment: Deployment, route: Route = deployment.nginx): Work {
  return {
    server: deployment.contest,
    warmUpTurns: VISIT_WARM_UP_TURNS,
    async run(seconds) {
      await deployment.contest.electorate.prepare(seconds * MOST_VISITS_PER_SECOND)
      return new Crowd().flatOut(seconds, (crowd) => visit(deployment, route, crowd))
    },
  }
}

export function directVisits(deployment: Deployment): Work {
  const headers = { 'accept-encoding': 'identity' }
  return { ...visits(deployment, { url: deployment.contest.url, headers }), warmUpTurns: 1 }
}

export function steadyVisits(deployment: Deployment): Work {
  return {
    server: deployment.contest,
    async run(seconds) {
      await deployment.contest.electorate.prepare((seconds + 5) * STEADY_VISITS_PER_SECOND)
      return new Crowd().steadily(
        STEADY_VISITS_PER_SECOND,
        (elapsed) => elapsed > seconds,
        (crowd) => visit(deployment, deployment.nginx, crowd)
      )
    },
  }
}

/** The figures are the fans'. The crawler may be put off, but any other failure of its is an error. */
export function visitsBesideCrawler(deployment: Deployment): Work {
  const { server, run } = steadyVisits(deployment)
  return {
    server,
    async run(seconds) {
      const crawling = wrk(deployment.stage.folder, {
        url: deployment.nginx.url,
        asks: Array.from({ length: seconds * MOST_CRAWLED_PER_SECOND }, crawlerAsk),
        check: isAnsweredOrPutOff,
        connections: CRAWLER_CONNECTIONS,
        seconds: seconds + 2 * CRAWLER_LEAD_SECONDS,
      })
      await setTimeout(CRAWLER_LEAD_SECONDS * 1000)
      const [fans, crawler] = await Promise.all([run(seconds), crawling])
      return { ...fans, errors: fans.errors + crawler.errors }
    },
  }
}

/** Each opens a link to a candidate's page and loads a photo. Every other one is signed in. */
export async function rush(deployment: Deployment): Promise<Work> {
  const { contest, nginx } = deployment
  const photo = await listingPhoto(contest)
  const isPhoto = isFile(photo.bytes)
  const [isHerPage, isAnyonesPage] = [showsSignedIn(PAGES.candidate), shows(...PAGES.candidate.has)]
  return {
    server: contest,
    async run() {
      const { arrivalSeconds, ...outcome } = await rushTo(nginx.url, async (ask, turn) => {
        const path = tagged(favourite(deployment))
        const { cookie } = contest.readers[turn]
        await (turn % 2
          ? ask({ path, headers: { cookie } }, isHerPage)
          : ask({ path }, isAnyonesPage))
        await ask({ path: photo.path }, isPhoto)
      })
      console.error(`${RUSH.fans} fans arrived within ${arrivalSeconds.toFixed(1)} s.`)
      return outcome
    },
  }
}

/** Her favourite's page, the vote, and the page again with her receipt. */
async function visit(deployment: Deployment, { url, headers }: Route, crowd: Crowd): Promise<void> {
  const { electorate } = deployment.contest
  const ask = (it: Ask, check: Check) =>
    crowd.ask(url, { ...it, headers: { ...it.headers, ...headers } }, check)
  const [voter, path] = [electorate.next(), favourite(deployment)]

  await ask({ path, headers: { cookie: voter.cookie } }, offersVote)
  const answer = await ask(voteBy(voter, path), returnsToHer)
  if (!returnsToHer(answer)) return
  electorate.accepted++
  await ask({ path, headers: { cookie: having(voter, answer.cookies).cookie } }, showsReceipt)
}

/** As in the loaded votes, a fifth of the candidates have half of the fans. */
function favourite({ candidates }: Deployment): string {
  return `/candidates/${1 + Math.floor(candidates * Math.random() ** 2.3)}`
}

/** A calendar of up to 500 events or a search, which no cache has seen. */
function crawlerAsk(_: unknown, turn: number): Ask {
  const anchor = new Date(EVENTS_BEGIN + randomInt(EVENTS * HOURS_APART * 3600) * 1000)
  const query = `anchorAt=${anchor.toISOString()}`
  const path = turn % 2 ? `/events.ics?${query}` : `/events?q=${turn % 10}&${query}`
  return { path, headers: { 'user-agent': 'Mozilla/5.0 (compatible; crawler)' } }
}
