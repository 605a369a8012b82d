import payments from '#config/payments'
import SiteFrame from '#queries/site/site_frame'
import { startAfresh } from '#tests/bootstrap'
import { travelTo } from '#tests/support/clock'
import { sandbox } from '#tests/support/environment'
import { compareBooks, compareRanking, compareStatuses } from './audit.js'
import { Dice } from './dice.js'
import { Disagreement } from './disagreement.js'
import { DAY, HOUR, sum, written } from './model/calendar.js'
import { bookOperations } from './operations/books.js'
import { buyerOperations } from './operations/buyers.js'
import { periodOperations } from './operations/periods.js'
import { scoringOperations } from './operations/scoring.js'
import { staffOperations } from './operations/staff.js'
import { decide, isUndecided, stripeOperations } from './operations/stripe.js'
import { JOBS, timeOperations, waitUntil } from './operations/time.js'
import { voterOperations } from './operations/voters.js'
import { Tally } from './tally.js'
import { World } from './world.js'

const OPERATIONS = {
  ...voterOperations,
  ...buyerOperations,
  ...stripeOperations,
  ...bookOperations,
  ...staffOperations,
  ...periodOperations,
  ...scoringOperations,
  ...timeOperations,
}

/** All that a long run must have seen. */
export const EXPECTED = {
  ...Object.fromEntries(Object.entries(OPERATIONS).map(([kind, it]) => [kind, it.outcomes])),
  job: JOBS,
  staff_double_tap: ['done', 'refused'],
  scored_result: ['recounted'],
  payment: ['late', 'withdrawn', 'heard_after_the_close', 'amended', 'held', 'overpaid'],
  status_change: [
    ...['succeeded', 'failed', 'refund_due', 'refunded', 'disputed'].map(
      (to) => `processing>${to}`
    ),
    ...['succeeded>refunded', 'succeeded>disputed', 'refund_due>refunded', 'refund_due>disputed'],
    ...['disputed>succeeded', 'disputed>refunded'],
  ],
}

const STEP_MS = 20
const RANKING_EVERY = 20

/**
 * Plays one contest on an empty site. If it fails, throws with the seed and the fewest steps that
 * `shrinkSeconds` found to fail in the same way.
 */
export async function simulate({ seed, length, tally, shrinkSeconds = 60 }) {
  const failure = await play(seed, tally, (world) => randomSteps(world, seed, length))
  if (!failure) return

  const { error, trace } = await shrink(seed, failure, Date.now() + shrinkSeconds * 1000)
  const lines = [
    `Seed ${seed} failed at step ${failure.steps.length}. Shrunk to ${trace.length}:`,
    ...trace,
    error instanceof Disagreement ? `Disagreement about ${error.message}` : error.stack,
    `Repeat it with: npm run simulate -- --seed ${seed} --length ${length} --operations ${length}`,
  ]
  throw new Error(lines.join('\n'))
}

/** Each step has dice of its own, so that it means much the same when others are taken away. */
function* randomSteps(world, seed, length) {
  const dice = new Dice(`${seed} kinds`)
  const last = world.tally.operations + length
  for (let index = 0; world.tally.operations < last; index++) {
    const weights = {}
    for (const [kind, { weight }] of Object.entries(OPERATIONS)) {
      weights[kind] = typeof weight === 'function' ? weight(world) : weight
    }
    yield { kind: dice.weighted(weights), seed: `${seed} ${index}` }
  }
}

async function play(seed, tally, stepsIn) {
  const steps = []
  const trace = []
  const { methods, jobRequestsPerSecond } = payments
  await startAfresh()
  // So that a month ends while money moves.
  travelTo('2026-04-29T12:00:00')
  Object.assign(payments, {
    methods: ['card', 'paypay', 'konbini'],
    jobRequestsPerSecond: Infinity,
  })
  sandbox.stripe.webhooks.drop()
  const world = await World.create(tally, new Dice(seed))
  // No step changes the header or the footer, which with the caches off every page would read anew.
  const { current } = SiteFrame
  const frame = await SiteFrame.current()
  SiteFrame.current = async () => frame

  try {
    for (const step of stepsIn(world)) {
      steps.push(step)
      trace.push((world.remarks = [written(world.model.now), step.kind]))
      if (await take(world, step)) continue
      steps.pop()
      trace.pop()
    }
    await windUp(world, new Dice(`${seed} end`))
  } catch (error) {
    return { error, steps, trace: trace.map((remarks) => remarks.join('  ')) }
  } finally {
    Object.assign(payments, { methods, jobRequestsPerSecond })
    SiteFrame.current = current
  }
}

/** False if there was nothing for the step to act on. */
async function take(world, { kind, seed }) {
  const { model, tally } = world
  world.isStaffHasty = new Dice(`${seed} taps`).chance(0.15)
  const outcome = await OPERATIONS[kind].run(world, new Dice(seed))
  if (!outcome) return false
  world.remark(`→ ${outcome}`)
  tally.note(kind, outcome)
  tally.operations++

  if (!(kind in voterOperations)) await compareStatuses(world)
  noteStatusChanges(world)
  const movesTheRules = kind in staffOperations || kind in periodOperations
  const isStale = movesTheRules || world.comparedPeriod !== model.active
  if (isStale || ++world.steps % RANKING_EVERY === 0) {
    await compareRanking(world)
    world.comparedPeriod = model.active
  }
  if (!(kind in timeOperations)) await world.moveClockTo(model.now + STEP_MS)
  return true
}

function noteStatusChanges({ model, tally }) {
  for (const purchase of model.purchases) {
    const { status, period, notedStatus = 'processing' } = purchase
    if (status === notedStatus) continue
    purchase.notedStatus = status
    if (purchase.price === 0) continue
    tally.note('status_change', `${notedStatus}>${status}`)
    if (notedStatus === 'succeeded' && period.certified) tally.note('payment', 'amended')
    if (notedStatus === 'processing' && purchase.isCounted && period.hasEnded(model.now)) {
      tally.note('payment', 'heard_after_the_close')
    }
  }
}

/** The banks decide and the jobs catch up. Events that are still waiting are never delivered. */
async function windUp(world, dice) {
  const { model, tally } = world
  for (const it of model.purchases) if (isUndecided(it.charge)) await decide(it, dice)
  world.isQueueStalled = false
  await waitUntil(world, model.now + DAY)
  await waitUntil(world, model.now + HOUR)

  await compareStatuses(world)
  await compareRanking(world)
  await compareBooks(world)

  tally.contests++
  tally.purchases += model.purchases.length
  for (const period of model.periods) {
    tally.votes += sum(
      period.entrants.flatMap((her) => period.lotsOf(her)),
      (lot) => lot.votes
    )
  }
  for (const { fault, held, balance } of model.purchases) {
    for (const it of [fault, held && 'held', balance < 0 && 'overpaid'])
      if (it) tally.note('payment', it)
  }
}

/** Takes away all steps of a kind, then ever shorter runs of steps, while the failure stays. */
async function shrink(seed, failure, deadline) {
  const subjectOf = ({ error }) => error.subject ?? error.name
  const failsWith = async (steps) => {
    if (Date.now() >= deadline || steps.length === failure.steps.length) return false
    const smaller = await play(seed, new Tally(), () => steps)
    if (!smaller || subjectOf(smaller) !== subjectOf(failure)) return false
    failure = smaller
    return true
  }

  for (const kind of Object.keys(OPERATIONS)) {
    await failsWith(failure.steps.filter((step) => step.kind !== kind))
  }
  for (let size = failure.steps.length >> 1; size >= 1; size >>= 1) {
    for (let from = 0; from < failure.steps.length;) {
      if (!(await failsWith(failure.steps.toSpliced(from, size)))) from += size
    }
  }
  return failure
}
