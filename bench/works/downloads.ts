import type { Outcome } from '../drivers/exchange.js'
import type Contest from '../stage/contest.js'
import type { Work } from './work.js'

const NEWLINE = 0x0a

export async function votesExport(contest: Contest): Promise<Work> {
  const { cookie } = await contest.signInStaff()
  return {
    server: contest,
    async run() {
      const [{ votes }] = await contest.query('select count(*)::int as votes from votes')
      const isWhole = (lines: number) => lines === votes + 1
      return download(`${contest.url}/admin/exports/votes`, { cookie }, isWhole)
    },
  }
}

export function ledgerDownload(contest: Contest): Work {
  return {
    server: contest,
    async run() {
      const [{ size }] = await contest.query('select max(size) as size from ledger_checkpoints')
      // Its heading and its checkpoints have lines too.
      return download(`${contest.url}/periods/1/ledger.jsonl`, {}, (lines) => lines > size)
    },
  }
}

/** Its rate is in lines, and its latency is the time that the whole took. */
async function download(
  url: string,
  headers: Record<string, string>,
  isWhole: (lines: number) => boolean
): Promise<Outcome> {
  const began = performance.now()
  const response = await fetch(url, { headers })
  let lines = 0
  for await (const chunk of response.body!) {
    for (let at = -1; (at = chunk.indexOf(NEWLINE, at + 1)) >= 0;) lines++
  }
  const time = performance.now() - began
  const errors = response.ok && isWhole(lines) ? 0 : 1
  return { count: lines, errors, seconds: time / 1000, p50: time, p99: time }
}
