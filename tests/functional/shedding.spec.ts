import { test } from '@japa/runner'
import { voterCookieName } from '#config/session'
import { lanes } from '#config/shedding'
import { UserFactory } from '#database/factories/user_factory'
import { inTurns } from '#support/http/lanes'
import { cacheForLong } from '#tests/support/caches'
import { createContest } from '#tests/support/contest'
import { count } from '#tests/support/database'
import { allRoutes } from '#tests/support/guards/crawl'
import { Visitor } from '#tests/support/visitor'

/** Why anyone may ask for these without waiting her turn. */
const UNQUEUED = [
  // From memory.
  '/assets/:digest/:name',
  '/audit/recount.mjs',
  '/brand/:colours/look.css',
  // A load balancer must have its answer.
  '/healthz',
  '/readyz',
  // The way to a vote. Each has a limit of its own.
  '/auth/:provider',
  '/auth/:provider/callback',
]

/** Leaves the lane no room, and nobody the patience to wait for any. */
function fill(name, cleanup) {
  const rules = { ...lanes[name] }
  Object.assign(lanes[name], { atOnce: 0, patienceMs: 1 })
  cleanup(() => void Object.assign(lanes[name], rules))
}

const statusOf = async (visitor, path) => (await visitor.get(path)).status

test.group('Shedding', () => {
  test('every route that anyone can read has a lane', ({ assert }) => {
    const isGuarded = ({ name, args }) =>
      (name === 'shedding' && args.lane) || name === 'signedIn' || name === 'allowedAddress'
    const open = allRoutes()
      .filter(({ method }) => method === 'GET')
      .filter(({ middleware }) => ![...middleware.all()].some(isGuarded))
    assert.sameMembers(
      open.map(({ pattern }) => pattern),
      UNQUEUED
    )
  })

  test('costly work is put off, while the main pages and votes go on', async ({
    assert,
    cleanup,
  }) => {
    const { period, entries } = await createContest()
    const candidate = `/candidates/${entries[0].candidateId}`
    const digest = '0'.repeat(16)
    fill('costly', cleanup)

    for (const path of [
      '/events.ics?anchorAt=2026-01-01T00:00:00Z',
      '/events?q=a',
      '/api/v1/events',
      '/receipts/ABCD',
      '/receipts/ABCD/proof.json',
      `/periods/${period.id}/ledger.jsonl`,
      `/share${candidate}/${digest}/card.jpg`,
      `/embed${candidate}`,
      `${candidate}/supporters`,
      `/photos/1/${digest}/original`,
      '/ranking?q=a',
      '/?page=2',
      '/nowhere',
      '/api/nowhere',
    ]) {
      const { status, headers } = await new Visitor().get(path)
      assert.deepEqual([path, status, headers.get('retry-after')], [path, 503, '5'])
    }
    for (const path of ['/', '/en/ranking?fbclid=1', candidate, '/login', '/api/v1/ranking']) {
      assert.equal(await statusOf(new Visitor(), path), 200, path)
    }

    fill('main', cleanup)
    const voter = Visitor.as(await UserFactory.create())
    assert.equal(await statusOf(voter, '/events?q=a'), 200)
    await voter.get(candidate)
    assert.equal((await voter.submit('#vote button')).status, 200)
    assert.equal(await count('votes'), 1)
  })

  test('a made-up session cookie waits as anyone does', async ({ assert, cleanup }) => {
    fill('costly', cleanup)
    const crawler = new Visitor({ cookie: `${voterCookieName}=e:made.up` })
    assert.equal(await statusOf(crawler, '/events?q=a'), 503)
  })

  test('what is in the page cache does not wait', async ({ assert, cleanup }) => {
    await cacheForLong()
    await new Visitor().get('/events.ics')
    fill('costly', cleanup)
    assert.equal(await statusOf(new Visitor(), '/events.ics'), 200)
  })

  test('a download that is not being read holds no place', async ({ assert, cleanup }) => {
    async function* pieces() {
      yield* ['first', 'second']
    }
    const download = inTurns({ ip: () => '192.0.2.1' }, pieces())
    await download.next()
    fill('costly', cleanup)
    lanes.costly.atOnce = 1

    assert.equal(await statusOf(new Visitor(), '/events.ics'), 200)
    assert.deepEqual(await Array.fromAsync(download), ['second'])
  })
})
