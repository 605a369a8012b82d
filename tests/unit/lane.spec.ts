import { mock } from 'node:test'
import { setImmediate } from 'node:timers/promises'
import { test } from '@japa/runner'
import Lane from '#support/http/lane'

const RULES = { atOnce: 1, share: 0.1, patienceMs: 5000 }

const taking = (ms) => () => new Promise((resolve) => setTimeout(resolve, ms))

const settle = setImmediate

async function pass(ms) {
  for (let passed = 0; passed < ms; passed += 10) {
    await settle()
    mock.timers.tick(10)
  }
  await settle()
}

/** 64 connections, each of which asks again as soon as it is answered. */
function crawl(lane, workMs) {
  const counts = { served: 0, refused: 0 }
  const ask = () =>
    lane
      .run(() => 'crawler', taking(workMs))
      .then(
        () => counts.served++,
        () => counts.refused++
      )
      .then(ask)
  for (let connection = 0; connection < 64; connection++) void ask()
  return counts
}

test.group('A lane', (group) => {
  group.each.setup(() => {
    mock.timers.enable({ apis: ['setTimeout', 'Date'] })
    mock.method(performance, 'now', () => Date.now())
    return () => mock.reset()
  })

  test('takes its share of the time, and refuses nobody before she has waited', async ({
    assert,
  }) => {
    const counts = crawl(new Lane(RULES, () => true), 50)
    await pass(4990)
    assert.equal(counts.refused, 0)
    await pass(15_010)

    // A tenth of twenty seconds, and of the two that were saved up.
    assert.closeTo(counts.served * 50, 2200, 60)
    assert.isAbove(counts.refused, 0)
    assert.isAtMost(counts.refused, 64 * 4)
  })

  test('takes all the time that nobody else needs', async ({ assert }) => {
    const counts = crawl(new Lane(RULES, () => false), 50)
    await pass(2000)
    assert.equal(counts.served, 40)
  })

  test('lets another client in ahead of a crawler’s many connections', async ({ assert }) => {
    const lane = new Lane(RULES, () => true)
    const counts = crawl(lane, 50)
    await pass(1000)

    const before = counts.served
    const reading = lane.run(
      () => 'reader',
      async () => counts.served
    )
    await pass(2000)
    assert.isAtMost(await reading, before + 2)
  })

  test('is not held up by work that hangs or fails', async ({ assert }) => {
    const lane = new Lane(RULES, () => false)
    void lane.run(
      () => 'first',
      () => new Promise(() => {})
    )
    const failing = lane
      .run(
        () => 'second',
        () => Promise.reject(new Error('Broken'))
      )
      .catch(() => {})
    const last = lane.run(
      () => 'third',
      async () => 'done'
    )
    await pass(1000)
    await failing
    assert.equal(await last, 'done')
  })
})
