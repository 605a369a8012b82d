import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { shows } from '#bench/drivers/exchange'
import { RUSH, rushTo } from '#bench/drivers/rush'
import Nginx from '#tests/support/nginx'
import Browser from '../browser.js'
import type Rehearsal from '../rehearsal.js'

const SECRET = 'abcdef0123456789abcdef01'

const SECRET_ADDRESSES = [
  ...['receipts', 'admin/setup', 'judge', 'stage', 'kit', 'data-deletion'].map(
    (it) => `/${it}/${SECRET}`
  ),
  `/receipts?code=${SECRET}`,
  `/auth/facebook/callback?code=${SECRET}&state=${SECRET}`,
]

/** Short of nginx's own patience. */
const LONGEST_HOLD_MS = 50_000

/** The worst case for nginx: a server that answers nobody until every fan is waiting. */
export async function rushTheProxy(rehearsal: Rehearsal): Promise<void> {
  const held: ServerResponse[] = []
  let isOpen = false
  let waited = 0
  const open = () => {
    isOpen = true
    waited = held.length
    for (const response of held) response.end('ok')
  }
  const server = createServer((_, response) => {
    if (isOpen) response.end('ok')
    else if (held.push(response) === RUSH.fans) open()
  }).listen({ host: '127.0.0.1', port: 0, backlog: RUSH.fans })
  await once(server, 'listening')

  const serverPorts = [(server.address() as AddressInfo).port]
  const nginx = await Nginx.start({ folder: join(rehearsal.site.folder, 'rush'), serverPorts })
  const giveUp = setTimeout(open, LONGEST_HOLD_MS)
  const isAnswered = shows(/^ok$/)
  const { errors } = await rushTo(nginx.url, (ask) => ask({ path: '/' }, isAnswered))
  clearTimeout(giveUp)
  await nginx.stop()
  server.close()

  rehearsal.judge('A rush on nginx', `${waited} fans waited at once on new TLS connections`, [
    waited < RUSH.fans && 'Not all of them reached the server',
    errors > 0 && `${errors} of ${RUSH.fans} failed`,
  ])
}

/** Someone opens secret addresses through every fault that follows. */
export function openSecretAddresses({ audience, site }: Rehearsal): void {
  const browser = new Browser(site.url)
  let turn = 0
  audience.repeat(() => browser.get(SECRET_ADDRESSES[turn++ % SECRET_ADDRESSES.length]))
}

/** Neither those addresses nor any fan's receipt is in a log of nginx or of a server. */
export function searchTheLogs(rehearsal: Rehearsal): void {
  const { folder, nginx } = rehearsal.site
  const files = readdirSync(folder).filter((name) => name.endsWith('_server.log'))
  const servers = files.map((name) => readFileSync(join(folder, name), 'utf8')).join('')
  const secrets = [SECRET, ...rehearsal.audience.fans.flatMap(({ receipt }) => receipt ?? [])]
  const logs = Object.entries({ 'nginx': nginx.logs, 'the servers': servers })

  rehearsal.judge('Secrets in the logs', `looked for ${secrets.length}`, [
    ...logs.map(([who, log]) => !log.includes('/receipts') && `No request is logged by ${who}`),
    ...logs.map(
      ([who, log]) => secrets.some((it) => log.includes(it)) && `One is logged by ${who}`
    ),
  ])
}
