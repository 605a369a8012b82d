import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { childrenOf, whenDone } from '#bench/stage/processes'
import { freePort } from '#tests/support/ports'
import Audience from '../audience.js'
import type Rehearsal from '../rehearsal.js'
import Server from '../server.js'
import { until } from '../waiting.js'

/** `npm start` with nothing set: the embedded database, which its keeper process holds. */
export async function killLocalMode(rehearsal: Rehearsal): Promise<void> {
  const { site, isShort } = rehearsal
  const port = String(await freePort())
  const url = `http://127.0.0.1:${port}`
  const settings = { PORT: port, APP_URL: url, DATA_DIR: join(site.folder, 'local') }
  const server = new Server('local', site, settings)
  const keepers: number[] = []
  whenDone(() => until('the keeper to end', () => !keepers.some(isAlive)))
  const start = async () => {
    await server.start()
    keepers.push(...childrenOf(server.program.pid))
  }
  await start()

  const audience = new Audience(url)
  const total = () =>
    audience.ranking().then(({ data }) => data.reduce((sum, it) => sum + it.votes, 0))
  const before = await total()
  await audience.arrive()

  const kills = isShort ? 1 : 6
  for (let turn = 0; turn < kills; turn++) {
    const enough = audience.voters.length + 10
    await until('some votes', () => audience.voters.length >= enough)
    await until('a vote to be sent', () => audience.fans.some(({ isVoting }) => isVoting), 0)
    await sleep(Math.random() * 5)
    // Alone, the server's death lets the keeper close the database in good order.
    if (turn % 2 === 0) process.kill(keepers.at(-1)!, 'SIGKILL')
    await server.program.stop('SIGKILL')
    await start()
  }
  await audience.leave()

  const receipts = audience.voters.flatMap(({ receipt }) => receipt ?? [])
  const browser = audience.newBrowser()
  let found = 0
  for (const code of receipts) {
    const { status } = await browser.get(`/receipts/${code}`)
    if (status === 200) found++
  }
  await server.command('ledger:check')
  const [acknowledged, counted] = [audience.voters.length, (await total()) - before]
  await server.program.stop()

  rehearsal.judge(
    'Local mode killed mid-vote',
    `${kills} kills, ${Math.ceil(kills / 2)} with the database; ${acknowledged} votes acknowledged, ${counted} counted`,
    [
      ...audience.problems,
      counted !== acknowledged && 'The total is wrong',
      found !== receipts.length && `${receipts.length - found} receipts are unknown`,
    ]
  )
}

/** An orphan may stay a zombie, where nothing adopts it. */
function isAlive(pid: number): boolean {
  const stat = `/proc/${pid}/stat`
  return existsSync(stat) && !/\) Z/.test(readFileSync(stat, 'utf8'))
}
