// Plain JavaScript, because it has to run on Node 20 and before anything is installed.
import cluster from 'node:cluster'
import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import util from 'node:util'
import { restartWithHeapFlags } from './heap_flags.js'
import { rerunOnNode24 } from './node24.js'

const ROOT = fileURLToPath(new URL('../', import.meta.url))
const IS_CHECKOUT = existsSync(join(ROOT, 'adonisrc.ts'))

// Tests and benchmarks must never see the settings of someone's real site.
const TASKS_WITHOUT_SETTINGS = [
  'test',
  'bench',
  'faults',
  'live',
  'simulate',
  'mutate',
  'sandbox',
  'screenshots',
  'tool',
  'generate',
  'package',
]

/** Runs `start` or a command, and in a checkout also the tasks of `checkout/tasks.ts`. */
export async function launch([task, ...rest], { fromSource = false } = {}) {
  if (Number.parseInt(process.versions.node) < 24) return rerunOnNode24()
  // The benchmark's own pauses would be timed as the server's.
  if (['start', 'candidates:import', 'bench'].includes(task)) restartWithHeapFlags()

  returnToWhereTheUserStands()
  const given = { ...process.env }
  // A worker has been handed its settings by the primary.
  if (!TASKS_WITHOUT_SETTINGS.includes(task) && !given.TIARA_WORKER) {
    Object.assign(process.env, settingsOver(given))
  }

  if (task === 'start' && needsPrimary()) {
    const { runPrimary } = await importPrimary()
    return runPrimary(() => settingsOver(given))
  }

  if (IS_CHECKOUT) {
    const { runTask } = await import('./checkout/tasks.ts')
    return runTask(task, rest, { fromSource })
  }
  await import(`../build/package/bin/${task === 'start' ? 'server' : 'console'}.js`)
}

/** A live site has one for a single worker too, so that it can be reloaded. */
function needsPrimary() {
  const { NODE_ENV, WEB_CONCURRENCY } = process.env
  return cluster.isPrimary && (NODE_ENV === 'production' || Number(WEB_CONCURRENCY) > 1)
}

async function importPrimary() {
  if (!IS_CHECKOUT) return import('../build/package/bin/primary.js')
  const { installMissingPackages } = await import('./checkout/packages.ts')
  await installMissingPackages()
  const { runBuilt } = await import('./checkout/tasks.ts')
  return runBuilt('bin/primary.js')
}

/** `npm run` moves to the package's folder, but a file argument is meant from where it was typed. */
function returnToWhereTheUserStands() {
  const { INIT_CWD, npm_package_json: manifest } = process.env
  if (INIT_CWD && manifest === join(ROOT, 'package.json')) process.chdir(INIT_CWD)
  delete process.env.INIT_CWD
}

/** An installed copy keeps `.env` and its data in the user's folder, never in node_modules. */
function settingsOver(environment) {
  const home = IS_CHECKOUT ? ROOT : process.cwd()
  const file = join(home, '.env')
  const saved = existsSync(file) ? util.parseEnv(readFileSync(file, 'utf8')) : {}
  const settings = { ...saved, ...environment }
  return { ...settings, DATA_DIR: resolve(home, settings.DATA_DIR || 'tiara-data') }
}
