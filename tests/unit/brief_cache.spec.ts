import { setTimeout } from 'node:timers/promises'
import { test } from '@japa/runner'
import caching from '#config/caching'
import { BriefCache } from '#support/caching/brief_cache'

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

  test('it keeps no more bytes than its room, and still shares what is too large', async ({
    assert,
  }) => {
    caching.queryMs = 60_000
    const cache = new BriefCache({ max: 5, room: { bytes: 1000, of: ({ size }) => size } })
    let calls = 0
    const get = async (key, size) =>
      (await cache.get(key, () => setTimeout(1, { size, call: ++calls }))).call

    assert.deepEqual(new Set(await crowd(() => get('huge', 2000))), new Set([1]))
    const answers = []
    for (const key of 'aaba') answers.push(await get(key, 600))
    assert.deepEqual([...answers, await get('huge', 2000)], [2, 2, 3, 4, 5])
  })

  test('an answer near its end is renewed once, while askers still get the old one', async ({
    assert,
    cleanup,
  }) => {
    const realNow = Date.now
    cleanup(() => void (Date.now = realNow))
    caching.queryMs = 1000
    const cache = new BriefCache({ max: 1 })
    const compute = counter()
    const askAt = async (time) => {
      Date.now = () => time
      return [...new Set(await crowd(() => cache.get('key', compute)))]
    }

    assert.deepEqual([await askAt(1), await askAt(950), await askAt(1001)], [[1], [1], [2]])
    assert.deepEqual([await askAt(1700), await askAt(1950)], [[2], [3]])
  })
})
