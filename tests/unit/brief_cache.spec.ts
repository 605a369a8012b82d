import { setTimeout } from 'node:timers/promises'
import { test } from '@japa/runner'
import caching from '#config/caching'
import { BriefCache } from '#app/caching/brief_cache'

function counter() {
  let calls = 0
  return () => setTimeout(5, ++calls)
}

const crowd = (ask) => Promise.all(Array.from({ length: 100 }, ask))

test.group('BriefCache', () => {
  test('an expiry costs one computation, however many ask', async ({ assert }) => {
    const cache = new BriefCache({ max: 1 })
    const compute = counter()

    assert.deepEqual(new Set(await crowd(() => cache.get('key', compute))), new Set([1]))
    assert.deepEqual(new Set(await crowd(() => cache.get('key', compute))), new Set([2]))
  })

  test('those who need a later answer than the one under way share the next', async ({
    assert,
  }) => {
    caching.queryMs = 60_000
    const cache = new BriefCache({ max: 1 })
    const compute = counter()

    const first = cache.get('key', compute)
    const later = await crowd(() => cache.get('key', compute, Date.now()))
    assert.deepEqual([await first, new Set(later)], [1, new Set([2])])
  })

  test('it keeps no failure, and no more keys than its bound', async ({ assert }) => {
    caching.queryMs = 60_000
    const cache = new BriefCache({ max: 2 })
    const compute = counter()

    await assert.rejects(() => cache.get('a', () => Promise.reject(new Error('away'))))
    const answers = []
    for (const key of 'aabca') answers.push(await cache.get(key, compute))
    assert.deepEqual(answers, [1, 1, 2, 3, 4])
  })
})
