import { isatty } from 'node:tty'
import type { Settings } from './cluster/worker_process.js'
import { Workers } from './cluster/workers.js'
import { StartUp } from './start_up.js'

/**
 * Serves nothing itself, and keeps workers running on its port. It has loaded all that it needs by
 * the time they start, since the package may be replaced under it.
 */
export async function runPrimary(readSettings: () => Settings): Promise<void> {
  const startUp = new StartUp('server')
  await startUp.checkSettings().catch((error) => startUp.fail(error))

  // Or a reload with `.env` mislaid would put the demo contest in a live site's place.
  const { NODE_ENV, DATA_DIR } = process.env
  const workers = new Workers(() => ({ ...readSettings(), NODE_ENV, DATA_DIR }))

  const stop = async () => process.exit((await workers.stop()) ? 0 : 1)
  const terminals = [0, 1, 2].filter((it) => isatty(it))
  process.on('SIGINT', stop).on('SIGTERM', stop)
  // A terminal that is closed sends this too, and is then no longer one.
  process.on('SIGHUP', () => (terminals.every((it) => isatty(it)) ? workers.reload() : stop()))

  if (!(await workers.start())) process.exit(1)
}
