import { setTimeout } from 'node:timers/promises'
import { test } from '@japa/runner'
import caching from '#config/caching'
import { TESTER, createContest, createVoter } from '#tests/support/builders'
import { count, statementsOf } from '#tests/support/database'
import { Visitor } from '#tests/support/visitor'

const defaults = { ...caching }

/** Reads each path while nothing is kept, and from then on keeps what was read. */
async function warm(...paths) {
  for (const path of paths) await new Visitor().get(path)
  Object.assign(caching, { queryMs: 60_000, pageMs: 60_000 })
}

async function publicPaths() {
  const { entries } = await createContest()
  const candidate = `/candidates/${entries[0].candidateId}`
  return { entries, candidate, paths: ['/', '/en', '/ranking', '/api/v1/ranking', candidate] }
}

test.group('Caching', () => {
  test('the lifetimes that a total passes through add up to two seconds at most', ({ assert }) => {
    assert.isAtMost(defaults.queryMs + defaults.pageMs + defaults.cdnSeconds * 1000, 2000)
  })

  test('signed-out pages set no cookie, may be shared, and answer 304', async ({ assert }) => {
    for (const path of (await publicPaths()).paths) {
      const { headers, body } = await new Visitor().get(path)
      assert.isEmpty(headers.getSetCookie())
      assert.equal(headers.get('cache-control'), 'public, max-age=0, s-maxage=1')
      assert.oneOf(headers.get('content-encoding'), ['br', 'gzip'])
      assert.notInclude(body, '_csrf')

      const again = await new Visitor({ 'if-none-match': headers.get('etag') }).get(path)
      assert.equal(again.status, 304)
    }
  })

  test('a signed-in page neither enters the shared cache nor comes from it', async ({ assert }) => {
    const { candidate } = await publicPaths()
    const voter = Visitor.as(await createVoter())
    await warm('/')

    const hers = await voter.get(candidate)
    const anyones = await new Visitor().get(candidate)
    const hersAgain = await voter.get(candidate)

    assert.equal(hers.headers.get('cache-control'), 'private, no-store')
    assert.include(anyones.headers.get('vary'), 'Cookie')
    assert.notMatch(anyones.body, /_csrf|マイページ/)
    assert.include(hersAgain.body, '_csrf')
  })

  test('junk in the query string neither misses the cache nor reaches the page', async ({
    assert,
  }) => {
    const { paths } = await publicPaths()
    await warm(...paths)

    const statements = await statementsOf(async () => {
      for (const path of paths) {
        assert.notInclude(
          (await new Visitor().get(`${path}?fbclid=junk123&utm_source=x`)).body,
          'junk123'
        )
      }
    })
    assert.isEmpty(statements)
  })

  test('a voter sees her own vote at once, while others may wait', async ({ assert }) => {
    const { candidate, paths } = await publicPaths()
    await warm(...paths)
    const voter = Visitor.as(await createVoter())
    await voter.get(candidate)

    assert.equal((await voter.submit('#vote button')).textOf('.score [data-votes]'), '1')
    assert.equal((await voter.get('/ranking')).textsOf('[data-votes]')[0], '1')
    assert.equal((await new Visitor().get('/ranking')).textsOf('[data-votes]')[0], '0')
  })

  test('a withdrawal stops votes at once, whatever is cached, and pages once it expires', async ({
    assert,
  }) => {
    const { entries, candidate } = await publicPaths()
    await warm(candidate, '/')
    const voter = Visitor.as(await createVoter())
    await voter.get(candidate)
    await entries[0].withdraw({ by: TESTER, reason: 'test' })

    await voter.submit('#vote button')
    assert.equal(await count('votes'), 0)

    Object.assign(caching, defaults)
    await setTimeout(defaults.queryMs + defaults.pageMs)
    assert.deepEqual((await new Visitor().get('/')).textsOf('[data-name]'), ['エマ'])
  })
})
