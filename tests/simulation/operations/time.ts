import { jobQueue } from '#support/queue/queue'
import { sandbox } from '#tests/support/environment'
import { dayOf, HOUR, MINUTE, SECOND, startOfDay } from '../model/calendar.js'

/** Around an edge: its last second, its last instant, and the first that is past it. */
const NEAR = [-3 * SECOND, -SECOND, -500, -60, -1, 0]

/** What each job should do to the contest. Any other should change nothing that the model holds. */
const EFFECTS = {
  expire_checkouts: ({ purchases, now }) => purchases.forEach((it) => it.expireIfPointless(now)),
  carry_out_refunds: ({ purchases, now }) => purchases.forEach((it) => it.refundIfOwed(now)),
  rotate_scheduled_periods: (model) => model.rotateIfDue(),
  reconcile_purchases_nightly: ({ purchases }) => purchases.forEach((it) => it.hear()),

  // It is free to look into more than it must, so the model notes what it asked Stripe about.
  reconcile_purchases(model, calls) {
    const { purchases, now, sweptAt = -Infinity } = model
    const isHourly = now - sweptAt >= HOUR
    if (isHourly) model.sweptAt = now
    const asked = new Set(calls.map(({ path }) => /cs_\w+/.exec(path)?.[0] ?? null))
    for (const it of purchases) if (it.isUrgent(now, isHourly) || asked.has(it.sessionId)) it.hear()
  },
}

export const JOBS = [...Object.keys(EFFECTS), 'seal_ledgers', 'check_ledgers', 'keep_books']

export const timeOperations = {
  wait: {
    weight: 22,
    outcomes: ['seconds', 'minutes', 'hours'],
    async run(world, dice) {
      const unit = dice.weighted({ seconds: 16, minutes: 2, hours: 1 })
      const length = { seconds: SECOND, minutes: 5 * MINUTE, hours: HOUR }[unit]
      await waitUntil(world, world.model.now + dice.between(length, 6 * length))
      return unit
    },
  },

  wait_for_midnight: {
    weight: 9,
    outcomes: ['just_before', 'on_the_dot'],
    run: (world, dice) =>
      approach(world, dice, startOfDay(dayOf(world.model.now + 5 * SECOND) + 1)),
  },

  wait_for_the_close: {
    weight: 1,
    outcomes: ['just_before', 'on_the_dot'],
    run: (world, dice) => approach(world, dice, world.model.active.closesAt),
  },

  queue_stalls: {
    weight: (world) => (world.isQueueStalled ? 12 : 4),
    outcomes: ['stalled', 'caught_up'],
    async run(world) {
      world.isQueueStalled = !world.isQueueStalled
      await runDueJobs(world)
      return world.isQueueStalled ? 'stalled' : 'caught_up'
    },
  },
}

export async function waitUntil(world, time) {
  await world.moveClockTo(time)
  await runDueJobs(world)
}

async function approach(world, dice, edge) {
  const offset = dice.pick(NEAR)
  if (edge + offset <= world.model.now) return
  await waitUntil(world, edge + offset)
  return offset ? 'just_before' : 'on_the_dot'
}

/** As in the queue, a job has a turn in each span of its schedule, and one for all that it missed. */
async function runDueJobs(world) {
  if (world.isQueueStalled) return
  for (const job of (await jobQueue()).jobs.filter((it) => it.everySeconds || it.cron)) {
    const span = spanOf(job, world.model.now)
    if (span === (world.turns.get(job) ?? spanOf(job, world.beganAt))) continue
    world.turns.set(job, span)
    const lastCall = sandbox.stripe.requests().at(-1)
    await job.run({})
    const calls = sandbox.stripe.requests()
    EFFECTS[job.name]?.(world.model, calls.slice(calls.indexOf(lastCall) + 1))
    world.tally.note('job', job.name)
  }
}

function spanOf({ everySeconds, cron }, time) {
  if (everySeconds) return Math.floor(time / (everySeconds * SECOND))
  const [, minute, hour] = /^(\d+) (\d+) \* \* \*$/.exec(cron)
  return dayOf(time - hour * HOUR - minute * MINUTE)
}
