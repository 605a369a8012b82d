import { fork } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { on, once } from 'node:events'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { Tally } from './tally.js'

/** From this many operations on, an outcome that never occurs is a failure. */
const LONG_RUN = 50_000

/** Nearly all that a contest allocates is soon garbage, which a large young generation drops for free. */
const PLAYER_FLAGS = ['--import=@poppinss/ts-exec', '--min-semi-space-size=64', '--v8-pool-size=1']

const { seed, operations, length, jobs, shrink } = readOptions({
  seed: randomInt(1_000_000),
  operations: 100_000,
  length: 1000,
  jobs: 1,
  shrink: 300,
})

const seeds = Array.from({ length: Math.ceil(operations / length) }, (_, at) => seed + at)
const tally = new Tally()
const failures = []
let missing
let isInterrupted = false

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    console.error('Stopping when the contests under way are over.')
    isInterrupted = true
  })
}

await Promise.all(Array.from({ length: Math.min(jobs, seeds.length) }, keepOnePlayerBusy))

if (failures.length) {
  console.log(failures.join('\n\n'))
} else {
  console.log(`${tally.table}\n\nFrom seed ${seed}, ${tally.summary}. No disagreement.`)
  if (missing?.length) console.log(`Never happened: ${missing.join(', ')}`)
}
process.exit(failures.length || isInterrupted || (missing.length && operations >= LONG_RUN) ? 1 : 0)

async function keepOnePlayerBusy() {
  const player = fork(join(import.meta.dirname, 'player.ts'), {
    cwd: join(import.meta.dirname, '../..'),
    execArgv: PLAYER_FLAGS,
  })
  const ending = once(player, 'exit')

  while (seeds.length && !failures.length && !isInterrupted) {
    const next = seeds.shift()
    player.send({ seed: next, length, shrinkSeconds: shrink })
    const report = await Promise.race([
      reportOf(player),
      ending.then(() => ({ failure: `The process that played seed ${next} ended.` })),
    ])
    note(next, report)
  }
  if (player.connected) player.disconnect()
  await ending
}

/** AdonisJS also sends a message, to say that it is ready. */
async function reportOf(player) {
  for await (const [message] of on(player, 'message')) if (message !== 'ready') return message
}

function note(played, report) {
  if (report.failure) return failures.push(report.failure)
  tally.add(report.tally)
  missing = report.missing.filter((outcome) => missing?.includes(outcome) ?? true)
  console.error(`Seed ${played} agrees. ${tally.summary}`)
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
    console.error(
      'Options: --seed N --operations N --length N (of a contest) --jobs N --shrink SECONDS'
    )
    process.exit(2)
  }
}
