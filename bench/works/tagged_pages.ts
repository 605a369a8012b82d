import { randomBytes } from 'node:crypto'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Nginx from '#tests/support/nginx'
import { freePort } from '#tests/support/ports'
import { send, shows } from '../drivers/exchange.js'
import { wrk } from '../drivers/wrk.js'
import type Deployment from '../stage/deployment.js'
import { PAGES, WHOLE } from './pages.js'
import type { Work } from './work.js'

const PATHS = [PAGES.home.path, PAGES.ranking.path, PAGES.candidate.path]

/** A faster nginx would end its turn early. */
const MOST_PER_SECOND = 30_000

const isWholePage = shows(/data-votes/, WHOLE)

/** As a link in a post on Instagram is opened. */
export function tagged(path: string): string {
  const click = randomBytes(45).toString('base64url')
  return `${path}?utm_source=ig&utm_medium=social&utm_content=${click.slice(-8)}&fbclid=${click}`
}

export function taggedPages(deployment: Deployment): Work {
  return { server: deployment.contest, ...reading(deployment, deployment.nginx.url, PATHS) }
}

/** Another nginx, with the pages as Tiara has compressed them in files. It logs nothing. */
export async function filesOfPages(deployment: Deployment): Promise<Work> {
  const { authority, url } = deployment.nginx
  const folder = join(deployment.stage.folder, 'nginx_files')
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(join(folder, 'pages'), { recursive: true })
  for (const [index, path] of PATHS.entries()) {
    const { bytes } = await send(url, { path })
    writeFileSync(join(folder, `pages/${index}`), bytes)
  }

  const port = await freePort()
  const { certificate, key } = authority.sign('127.0.0.1')
  const otherSites = `server {
    listen 127.0.0.1:${port} ssl reuseport;
    ssl_certificate ${certificate};
    ssl_certificate_key ${key};
    access_log off;
    root ${folder}/pages;
    add_header content-encoding br;
  }`
  await Nginx.start({ folder, authority, otherSites, serverPorts: [await freePort()] })
  const files = PATHS.map((_, index) => `/${index}`)
  return reading(deployment, `https://127.0.0.1:${port}`, files)
}

function reading({ stage, contest }: Deployment, url: string, paths: string[]): Work {
  return {
    run(seconds) {
      const asks = Array.from({ length: seconds * MOST_PER_SECOND }, (_, turn) => ({
        path: tagged(paths[turn % paths.length]),
      }))
      const load = { url, asks, seconds, check: isWholePage, once: true }
      return contest.whileVotesComeIn(seconds, () => wrk(stage.folder, load))
    },
  }
}
