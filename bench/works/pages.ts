import { send, shows, textOf, type Ask, type Check } from '../drivers/exchange.js'
import { wrk } from '../drivers/wrk.js'
import type Contest from '../stage/contest.js'
import { CANDIDATE_PATH } from '../stage/electorate.js'
import type Stage from '../stage/stage.js'
import type { Work } from './work.js'

export type Page = { path: string; has: RegExp[] }

export const WHOLE = /<\/html>\s*$/
const TEN_TOTALS = /(data-votes.+?){10}/s

export const PAGES = {
  home: { path: '/', has: [TEN_TOTALS, WHOLE] },
  ranking: { path: '/ranking', has: [TEN_TOTALS, WHOLE] },
  candidate: { path: CANDIDATE_PATH, has: [/data-votes/, /id="supporters"/, WHOLE] },
  api: { path: '/api/v1/ranking', has: [/("votes":[1-9].+?){10}/, /"asOf"/] },
} satisfies Record<string, Page>

export function showsSignedIn({ has }: Page): Check {
  return shows(...has, /href="\/me"/)
}

export function isFile(expected: Buffer): Check {
  return ({ status, bytes }) => status === 200 && bytes.equals(expected)
}

export function signedOutPage(stage: Stage, contest: Contest, { path, has }: Page): Work {
  return reading(stage, contest, [{ path }], shows(...has))
}

export function signedInPage(stage: Stage, contest: Contest, page: Page): Work {
  const asks = contest.readers.map(({ cookie }) => ({ path: page.path, headers: { cookie } }))
  return reading(stage, contest, asks, showsSignedIn(page))
}

/** The first photo of the home page's grid. */
export async function listingPhoto({ url }: Contest): Promise<{ path: string; bytes: Buffer }> {
  const [, path] = /src="(\/photos\/[^"]+)"/.exec(textOf(await send(url, { path: '/' })))!
  const { status, bytes } = await send(url, { path })
  if (status !== 200) throw new Error(`${path} answered ${status}.`)
  return { path, bytes }
}

export async function photo(stage: Stage, contest: Contest): Promise<Work> {
  const { path, bytes } = await listingPhoto(contest)
  const load = { url: contest.url, asks: [{ path }], check: isFile(bytes) }
  return { server: contest, run: (seconds) => wrk(stage.folder, { ...load, seconds }) }
}

function reading(stage: Stage, contest: Contest, asks: Ask[], check: Check): Work {
  const { url } = contest
  return {
    server: contest,
    run: (seconds) =>
      contest.whileVotesComeIn(seconds, () => wrk(stage.folder, { url, asks, check, seconds })),
  }
}
