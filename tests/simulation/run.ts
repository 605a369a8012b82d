import { randomInt } from 'node:crypto'
import { parseArgs } from 'node:util'
import { prepareTestEnvironment } from '#tests/support/environment'
import { createIgnitor } from '../../bin/ignitor.js'
import { Tally } from './tally.js'

/** From this many operations on, an outcome that never occurs is a failure. */
const LONG_RUN = 50_000

const { seed, operations, length, shrink } = readOptions({
  seed: randomInt(1_000_000),
  operations: 100_000,
  length: 1000,
  shrink: 300,
})

const stopEnvironment = await prepareTestEnvironment()
try {
  await createIgnitor().testRunner().run(run)
} catch (error) {
  console.log(error.message)
  await stop(1)
}

async function run() {
  const { setup } = await import('#tests/bootstrap')
  const { EXPECTED, simulate } = await import('./simulation.js')
  const { emptyQueue } = await import('#tests/support/jobs')
  for (const step of setup) await step()
  await emptyQueue()

  const tally = new Tally()
  let isInterrupted = false
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      console.error('Stopping when this contest is over.')
      isInterrupted = true
    })
  }

  while (tally.operations < operations && !isInterrupted) {
    const next = seed + tally.contests
    await simulate({ seed: next, length, tally, shrinkSeconds: shrink })
    console.error(`Seed ${next} agrees. ${tally.summary}`)
  }

  const missing = tally.missing(EXPECTED)
  console.log(`${tally.table}\n\nFrom seed ${seed}, ${tally.summary}. No disagreement.`)
  if (missing.length) console.log(`Never happened: ${missing.join(', ')}`)
  await stop(isInterrupted || (missing.length && operations >= LONG_RUN) ? 1 : 0)
}

function readOptions(defaults) {
  const options = Object.fromEntries(Object.keys(defaults).map((it) => [it, { type: 'string' }]))
  try {
    const given = Object.entries(parseArgs({ options }).values).map(([name, text]) => {
      const least = name === 'seed' || name === 'shrink' ? 0 : 1
      if (/^\d+$/.test(text) && text >= least) return [name, Number(text)]
      throw new Error(`--${name} takes a whole number from ${least}.`)
    })
    return { ...defaults, ...Object.fromEntries(given) }
  } catch (error) {
    console.error(error.message)
    console.error('Options: --seed N --operations N --length N (of a contest) --shrink SECONDS')
    process.exit(2)
  }
}

async function stop(exitCode) {
  const { default: logger } = await import('@adonisjs/core/services/logger')
  // Removing the database cuts the app's connections, which it would report.
  logger.level = 'silent'
  await stopEnvironment()
  process.exit(exitCode)
}
