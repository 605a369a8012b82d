// Breaks a running site in every way that one machine can. docs/reliability.md explains the drills.
import { spawnSync } from 'node:child_process'
import { chmodSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { postgresProgram } from '#bench/stage/postgres'
import { endAll } from '#bench/stage/processes'
import { PATH } from '#tests/support/nginx'
import { currentBuild } from '../../bin/checkout/build.js'
import { audit } from './audit.js'
import Backups from './drills/backups.js'
import { crawl } from './drills/crawler.js'
import { breakTheDatabase } from './drills/database.js'
import { growTheContest } from './drills/growth.js'
import Kills, { restartGracefully } from './drills/kills.js'
import { killLocalMode } from './drills/local_mode.js'
import { overload } from './drills/overload.js'
import { openSecretAddresses, rushTheProxy, searchTheLogs } from './drills/proxy.js'
import { breakTheServices } from './drills/services.js'
import { breakTheStorage } from './drills/storage.js'
import { sendInStrays } from './drills/strays.js'
import Workers from './drills/workers.js'
import Rehearsal from './rehearsal.js'
import Site from './site.js'
import { secondsSince } from './waiting.js'

const DRILLS = [
  'kills',
  'database',
  'storage',
  'strays',
  'services',
  'restarts',
  'workers',
  'overload',
  'crawler',
  'backups',
  'proxy',
  'growth',
  'local',
]

const USAGE = `Usage: npm run faults -- [options]

  --short     each fault once and briefly, as CI does
  --kills N   how many times to kill a server (50, or 5 with --short)
  --only A,B  only these of: ${DRILLS.join(', ')}`

type Options = { isShort: boolean; kills: number; drills: string[] }

async function rehearse(site: Site, { isShort, kills, drills }: Options): Promise<boolean> {
  await site.open()
  const rehearsal = new Rehearsal(site, isShort)
  await rehearsal.audience.arrive()
  await rehearsal.trade.open()
  openSecretAddresses(rehearsal)
  const backups = drills.includes('backups') ? new Backups(rehearsal) : undefined

  if (drills.includes('kills')) await new Kills(rehearsal).run(kills)
  if (drills.includes('database')) await breakTheDatabase(rehearsal)
  if (drills.includes('storage')) await breakTheStorage(rehearsal)
  if (drills.includes('strays')) await sendInStrays(rehearsal)
  if (drills.includes('services')) await breakTheServices(rehearsal)
  if (drills.includes('restarts')) await restartGracefully(rehearsal, isShort ? 2 : 10)
  if (drills.includes('workers')) await new Workers(rehearsal).run()
  await backups?.takeEarlyBackup()
  if (drills.includes('overload')) await overload(rehearsal)
  if (drills.includes('crawler')) await crawl(rehearsal)
  await audit(rehearsal)
  searchTheLogs(rehearsal)
  if (drills.includes('proxy')) await rushTheProxy(rehearsal)

  await backups?.restoreLatest()
  await backups?.restoreEarlier()
  if (drills.includes('growth')) await growTheContest(rehearsal)
  if (drills.includes('local')) await killLocalMode(rehearsal)
  return !rehearsal.hasFailed
}

function readOptions(): Options {
  const [flag, text] = [{ type: 'boolean' }, { type: 'string' }] as const
  try {
    const { values } = parseArgs({ options: { short: flag, help: flag, only: text, kills: text } })
    const drills = values.only?.split(/[\s,]+/) ?? DRILLS
    const unknown = drills.find((name) => !DRILLS.includes(name))
    if (unknown !== undefined) throw new Error(`There is no drill "${unknown}".`)
    const { short: isShort = false, kills = isShort ? '5' : '50' } = values
    if (!/^[1-9]\d*$/.test(kills)) throw new Error('--kills takes a whole number from 1.')
    if (!values.help) return { isShort, kills: Number(kills), drills }
  } catch (error) {
    refuse(`${(error as Error).message}\n\n${USAGE}`)
  }
  console.log(USAGE)
  process.exit()
}

function requirePrograms(): void {
  const programs = ['nginx', 'pgbouncer', 'faketime', postgresProgram('initdb')]
  const isMissing = (program: string) => spawnSync(program, ['-V'], { env: { PATH } }).error
  if (process.platform === 'linux' && !programs.some(isMissing)) return
  refuse('The drills need Linux and these: apt install faketime nginx pgbouncer postgresql')
}

function refuse(message: string): never {
  console.error(message)
  process.exit(1)
}

const options = readOptions()
requirePrograms()
const build = await currentBuild()
const began = performance.now()

// Under root, PostgreSQL and PgBouncer run as another user, who must be able to read their files.
process.umask(0o022)
const folder = mkdtempSync(join(tmpdir(), 'tiara-faults-'))
chmodSync(folder, 0o755)

const mishap = new Promise<never>((_, reject) => {
  for (const event of ['unhandledRejection', 'uncaughtException']) process.on(event, reject)
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, reject)
})
const rehearsing = rehearse(new Site(build, folder), options)
const hasPassed = await Promise.race([rehearsing, mishap]).catch(console.error)
await endAll()

if (hasPassed) rmSync(folder, { recursive: true })
console.log(hasPassed ? `Passed in ${secondsSince(began)}.` : `FAILED. The logs are in ${folder}.`)
process.exit(hasPassed ? 0 : 1)
