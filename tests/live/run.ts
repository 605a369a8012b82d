// Takes an installed package live, as docs/going-live.md says, and holds a contest on it in Chromium.
import { chmodSync, existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { endAll } from '#bench/stage/processes'
import { secondsSince } from '#tests/faults/waiting'
import Contest from './contest.js'
import { isIsolated, rerunInIsolation, resolveNames } from './isolation.js'
import { ADDRESS, NAMES } from './outside_world.js'
import Site, { NAME } from './site.js'

const USAGE = `Usage: npm run live -- FOLDER [--keep]

  FOLDER is where the package was installed, and so holds node_modules/tiara.
  --keep leaves the logs and a picture of each step, as a failure does.
  Needs Linux, root or sudo, and: apt install postgresql nginx chromium libnss3-tools iproute2`

const installed = resolve(process.argv[2] ?? '')
if (!existsSync(join(installed, 'node_modules/tiara'))) {
  console.error(USAGE)
  process.exit(1)
}
if (!isIsolated) rerunInIsolation('live', installed, ...process.argv.slice(3))

// PostgreSQL runs as another user, who must be able to reach its files.
process.umask(0o022)
const folder = mkdtempSync(join(tmpdir(), 'tiara-live-'))
chmodSync(folder, 0o755)
resolveNames(folder, { '127.0.0.1': ['localhost', NAME], [ADDRESS]: NAMES })

const site = new Site(installed, folder)
const contest = new Contest(site)
const STEPS: Record<string, () => Promise<unknown>> = {
  'The site is set up by the guide': () => site.open(),
  'The owner signs in and enters the seller': () => contest.prepare(),
  'The doctor finds no fault': () => site.tiara('doctor'),
  'A fan signs in with Facebook and votes': () => contest.vote('facebook'),
  'A fan signs in with Instagram and votes': () => contest.vote('instagram'),
  'The webhook alone counts a purchase': () => contest.buyWithoutReturning(),
  'A purchase is made and refunded': () => contest.buyAndRefund(),
  'Kit and stage links open': () => contest.openLinks(),
  'Meta has an account deleted': () => contest.deleteAccount(),
  'The period is closed and certified': () => contest.certify(),
  'The public ledger recounts to that result': () => contest.recount(),
  'It stops, and no log holds a secret': () => contest.end(),
}

const began = performance.now()
try {
  for (const [title, step] of Object.entries(STEPS)) {
    await step()
    console.log(`ok  ${title}`)
  }
  console.log(`Passed in ${secondsSince(began)}.`)
} catch (error) {
  console.error(error)
  await contest.photograph('failure')
  process.exitCode = 1
}
await endAll()

if (process.exitCode || process.argv.includes('--keep')) console.log(`Logs and pictures: ${folder}`)
else rmSync(folder, { recursive: true })
process.exit()
