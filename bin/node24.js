import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { constants, homedir } from 'node:os'
import { delimiter, dirname } from 'node:path'

const PACKAGE = 'node@24.24.0'

/** Runs this same program again on Node 24 from npm, and ends as that does. */
export async function rerunOnNode24() {
  console.error(`Tiara needs Node 24 and this is ${process.version}, so it uses npm's ${PACKAGE}.`)
  const node = fetchNode()
  const child = spawn(node, process.argv.slice(1), {
    stdio: 'inherit',
    env: { ...process.env, PATH: dirname(node) + delimiter + process.env.PATH },
  })
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal))

  const [code, signal] = await once(child, 'exit')
  process.exit(code ?? 128 + constants.signals[signal])
}

function fetchNode() {
  const { status, stdout } = spawnSync(
    'npm',
    [
      ...['exec', '--yes', '--prefer-offline', '--loglevel=error', `--package=${PACKAGE}`],
      // The package gets its binary in an install script, and npm hands its own flags down to us.
      ...['--ignore-scripts=false', '--global=false', '--dry-run=false'],
      ...['--', 'node', '--print', 'process.versions.node + " " + process.execPath'],
    ],
    // Inside a project, npm would first read the whole of its node_modules.
    { cwd: homedir(), encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }
  )
  const path = status === 0 && stdout.match(/^24\.\S+ (.+)$/m)?.[1]
  if (path) return path

  console.error('Node 24 could not be fetched. Install it from https://nodejs.org and try again.')
  process.exit(1)
}
