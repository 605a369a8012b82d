import { rmSync } from 'node:fs'
import { join } from 'node:path'
import Nginx from '#tests/support/nginx'
import { freePort } from '#tests/support/ports'
import Contest from './contest.js'
import type Stage from './stage.js'

export const FINALISTS = 47

export const EVENTS = 1000

/** A contest of so many candidates behind the shipped nginx, with TLS. */
export default class Deployment {
  static async open(stage: Stage, candidates: number): Promise<Deployment> {
    const database = `finalists_${candidates}`
    await stage.postgres.provide(database, async (name) => {
      await stage.load(name, 'finalists', candidates)
      if (candidates === FINALISTS) await stage.load(name, 'catalogue', EVENTS)
    })

    const folder = join(stage.folder, `nginx_${candidates}`)
    rmSync(folder, { recursive: true, force: true })
    const port = await freePort()
    const nginx = await Nginx.start({ folder, serverPorts: [port] })
    const settings = { PORT: String(port), APP_URL: nginx.url, TRUSTED_PROXIES: 'loopback' }
    return new Deployment(stage, candidates, await Contest.on(stage, database, settings), nginx)
  }

  private constructor(
    readonly stage: Stage,
    readonly candidates: number,
    readonly contest: Contest,
    readonly nginx: Nginx
  ) {}
}
