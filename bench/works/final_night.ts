import { setTimeout } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import Crowd from '../drivers/crowd.js'
import { shows } from '../drivers/exchange.js'
import type Contest from '../stage/contest.js'
import { PAGES, showsSignedIn, type Page } from './pages.js'
import type { Work } from './work.js'

type Act = (contest: Contest, crowd: Crowd, turn: number) => Promise<unknown>

const { home, ranking, candidate, api } = PAGES

/** Enough people for any rate that one process reaches. */
const MOST_VOTERS_PER_SECOND = 2000

const NIGHT_STRETCH = 5

const showsThanks = showsSignedIn({ ...candidate, has: [...candidate.has, /data-receipt/] })

function readSignedOut({ path, has }: Page): Act {
  const check = shows(...has)
  return ({ url }, crowd) => crowd.ask(url, { path }, check)
}

function readSignedIn(page: Page): Act {
  const check = showsSignedIn(page)
  return ({ url, readers }, crowd, turn) => {
    const { cookie } = readers[turn % readers.length]
    return crowd.ask(url, { path: page.path, headers: { cookie } }, check)
  }
}

/** She follows the redirect, to a page that has to show her vote. */
const vote: Act = async (contest, crowd) => {
  const { cookie } = await contest.vote(crowd)
  await crowd.ask(contest.url, { path: candidate.path, headers: { cookie } }, showsThanks)
}

/** The confirmation page, the order, the payment with its webhooks, and the page she returns to. */
const buy: Act = async (contest, crowd) => {
  const buyer = contest.electorate.next()
  const session = await contest.buy(crowd, buyer, 35)
  const { pathname: path } = new URL(session.success_url)
  await crowd.ask(contest.url, { path, headers: { cookie: buyer.cookie } }, shows(/data-total/))
}

/**
 * Nine votes, an order and 90 reads. Half of the reads are signed in, among them the nine pages
 * after a vote and the two on either side of the order.
 */
const SHARES: [number, Act][] = [
  [25, readSignedOut(ranking)],
  [8, readSignedOut(home)],
  [8, readSignedOut(candidate)],
  [4, readSignedOut(api)],
  [20, readSignedIn(ranking)],
  [4, readSignedIn(home)],
  [10, readSignedIn(candidate)],
  [9, vote],
  [1, buy],
]

const ACTS = SHARES.flatMap(([share, act]) => Array<Act>(share).fill(act))

/** Shares no factor with the number of acts, so stepping by it visits each once, well mixed. */
const STRIDE = 37

/** The mix as fast as it will go, and then at half of that rate. */
export function finalNight(contest: Contest): { peak: Work; half: Work } {
  let turn = 0
  let peakRate = 0
  const act = (crowd: Crowd) => ACTS[(++turn * STRIDE) % ACTS.length](contest, crowd, turn)

  return {
    peak: {
      server: contest,
      async run(seconds) {
        await contest.electorate.prepare(seconds * MOST_VOTERS_PER_SECOND)
        await collectGarbage()
        const first = turn
        const outcome = await new Crowd().flatOut(seconds, act)
        peakRate = (turn - first) / outcome.seconds
        return outcome
      },
    },
    half: {
      server: contest,
      async run(seconds) {
        const length = seconds * NIGHT_STRETCH
        await contest.electorate.prepare((length * peakRate) / 10)
        await collectGarbage()
        return new Crowd().steadily(peakRate / 2, (elapsed) => elapsed > length, act)
      },
    },
  }
}

/** The benchmark's own, which would otherwise be timed as the app's. Sweeping goes on for a moment. */
async function collectGarbage(): Promise<void> {
  setFlagsFromString('--expose-gc')
  runInNewContext('gc')()
  await setTimeout(200)
}
