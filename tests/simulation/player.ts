// One of the processes that `run.ts` starts. On a site of its own, it plays each contest that it is sent.
import { on } from 'node:events'
import { prepareTestEnvironment } from '#tests/support/environment'
import { createIgnitor } from '../../bin/ignitor.js'
import { plainFetch } from './plain_fetch.js'
import { Tally } from './tally.js'

// Ctrl+C reaches every process, and it is for `run.ts` to say when to stop.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {})
const contests = on(process, 'message', { close: ['disconnect'] })

const stopEnvironment = await prepareTestEnvironment()
try {
  await createIgnitor().testRunner().run(playAll)
} catch (error) {
  report({ failure: error.message })
  await stop()
}

async function playAll() {
  const { setup } = await import('#tests/bootstrap')
  const { EXPECTED, simulate } = await import('./simulation.js')
  const { emptyQueue } = await import('#tests/support/jobs')
  const { Visitor } = await import('#tests/support/visitor')
  Visitor.fetch = plainFetch
  for (const step of setup) await step()
  await emptyQueue()

  for await (const [contest] of contests) {
    const tally = new Tally()
    await simulate({ ...contest, tally })
    report({ tally, missing: tally.missing(EXPECTED) })
  }
  await stop()
}

function report(message) {
  if (process.connected) process.send(message)
}

async function stop() {
  const { default: logger } = await import('@adonisjs/core/services/logger')
  // Removing the database cuts the app's connections, which it would report.
  logger.level = 'silent'
  await stopEnvironment()
  process.exit()
}
