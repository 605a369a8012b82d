import { setTimeout } from 'node:timers/promises'
import { test } from '@japa/runner'
import db from '@adonisjs/lucid/services/db'
import { UserFactory } from '#database/factories/user_factory'
import Vote from '#models/vote'
import { cachedQuery } from '#support/cached_query'
import { cacheFor, cacheForLong, DEFAULT_LIFETIMES as defaults } from '#tests/support/caches'
import { TESTER, castFreeVotes, createContest } from '#tests/support/contest'
import { count, statementsOf } from '#tests/support/database'
import { createPurchase } from '#tests/support/payments'
import { freePort } from '#tests/support/ports'
import { settingsOfThisSite, Tiara } from '#tests/support/processes'
import { Visitor } from '#tests/support/visitor'

/** What is left of the two seconds once a CDN has had its share. */
const IN_PROCESS_MS = 2000 - defaults.cdnSeconds * 1000

/** Reads each path, and keeps what was read. */
async function warm(...paths) {
  await cacheForLong()
  for (const path of paths) await new Visitor().get(path)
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
    const voter = Visitor.as(await UserFactory.create())
    await warm('/')

    const hers = await voter.get(candidate)
    const anyones = await new Visitor().get(candidate)
    const hersAgain = await voter.get(candidate)

    assert.equal(hers.headers.get('cache-control'), 'private, no-store')
    assert.include(anyones.headers.get('vary'), 'Cookie')
    assert.notMatch(anyones.body, /_csrf|マイページ/)
    assert.include(hersAgain.body, '_csrf')
  })

  test('what voters share of a page holds nothing of the one it was rendered for', async ({
    assert,
  }) => {
    const { candidate, paths } = await publicPaths()
    await warm()
    const first = Visitor.as(await UserFactory.create())
    await first.get(candidate)
    const token = first.csrfToken
    const receipt = (await first.submit('#vote button')).textOf('[data-receipt]')
    for (const path of paths) await first.get(`${path}?note=her-own`)

    for (const reader of [Visitor.as(await UserFactory.create()), new Visitor()]) {
      for (const path of paths) {
        const { body } = await reader.get(path)
        for (const hers of [token, receipt, 'her-own', 'data-my-support', 'data-ballot="used"']) {
          assert.notInclude(body, hers)
        }
      }
    }
  })

  test('a signed-in page is the same from cached fragments as without', async ({ assert }) => {
    const { entries, paths } = await publicPaths()
    const voter = await UserFactory.create()
    await voter.castFreeVoteFor(entries[0].candidateId)
    const read = () =>
      Promise.all(paths.map(async (path) => (await Visitor.as(voter).get(path)).body))

    const uncached = await read()
    await warm(...paths)
    assert.deepEqual(await read(), uncached)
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
    const voter = Visitor.as(await UserFactory.create())
    await voter.get(candidate)

    assert.equal((await voter.submit('#vote button')).textOf('.score [data-votes]'), '1')
    assert.equal((await voter.get('/ranking')).textsOf('[data-votes]')[0], '1')
    assert.equal((await new Visitor().get('/ranking')).textsOf('[data-votes]')[0], '0')
  })

  test('her recount reads the totals alone, and leaves other voters’ pages as rendered', async ({
    assert,
  }) => {
    const { candidate } = await publicPaths()
    const [voter, other] = [
      Visitor.as(await UserFactory.create()),
      Visitor.as(await UserFactory.create()),
    ]
    await warm()
    await voter.get(candidate)

    const statements = await statementsOf(() => voter.submit('#vote button'))
    assert.isEmpty(statements.filter((sql) => /deadline_changes|candidate_images/.test(sql)))
    assert.include(voter.page.textOf('[data-my-support]'), '1')
    assert.equal((await other.get(candidate)).textOf('.score [data-votes]'), '0')
  })

  test('she sees her place among the supporters at once, listed or not', async ({ assert }) => {
    const { entries, candidate } = await publicPaths()
    for (let n = 0; n < 10; n++) await createPurchase(entries[0], { votes: 2 })
    const buyer = await UserFactory.merge({ nickname: 'はな' }).create()
    await createPurchase(entries[0], { buyer, votes: 2 })
    const [leader, newcomer] = [Visitor.as(buyer), Visitor.as(await UserFactory.create())]
    await warm()
    for (const voter of [leader, newcomer]) await voter.get(candidate)

    const listed = await leader.submit('#vote button')
    assert.deepEqual(listed.textOf('[data-my-support] strong').match(/\d+/g).sort(), ['1', '3'])
    assert.include(listed.textOf('#supporters'), 'はな')
    const unlisted = await newcomer.submit('#vote button')
    assert.deepEqual(unlisted.textOf('[data-my-support] strong').match(/\d+/g).sort(), ['1', '12'])
  })

  test('a signed-in page reads only what is her own', async ({ assert }) => {
    const { entries, paths } = await publicPaths()
    const buyer = await UserFactory.create()
    await createPurchase(entries[0], { buyer })
    const voter = Visitor.as(buyer)
    await warm(...paths)

    for (const path of paths.filter((it) => !it.startsWith('/api'))) {
      await voter.get(path)
      const statements = await statementsOf(() => voter.get(path))
      assert.lengthOf(statements, 1)
      assert.include(statements[0], 'voter_activity')
    }
  })

  test('{change} stops votes at once whatever is cached')
    .with([
      {
        change: 'a withdrawal',
        make: ({ entries }) => entries[0].withdraw({ by: TESTER, reason: 'test' }),
        gone: 'アリサ',
      },
      {
        change: 'a close',
        make: ({ entries }) => entries[0].period.close({ by: TESTER, reason: 'test' }),
        gone: 'data-phase="open"',
      },
    ])
    .run(async ({ assert }, { make, gone }) => {
      const contest = await publicPaths()
      const voter = Visitor.as(await UserFactory.create())
      await voter.get(contest.candidate)
      await warm('/')
      await make(contest)

      await voter.submit('#vote button')
      assert.equal(await count('votes'), 0)
      assert.include((await new Visitor().get('/')).body, gone)
    })

  test('a resumed period takes votes at once whatever is cached', async ({ assert }) => {
    const { candidate } = await publicPaths()
    const voter = Visitor.as(await UserFactory.create())
    await voter.get(candidate)
    await db.from('voting_periods').update({ pause: 'all' })
    await warm(candidate)
    await db.from('voting_periods').update({ pause: 'none' })

    await voter.submit('#vote button')
    assert.equal(await count('votes'), 1)
  })

  test('a withdrawal and a close show on pages as they expire', async ({ assert }) => {
    const { entries } = await publicPaths()
    const shown = /アリサ|data-phase="open"/g
    await cacheFor()
    assert.includeMembers((await new Visitor().get('/')).body.match(shown), [
      'アリサ',
      'data-phase="open"',
    ])

    await entries[0].withdraw({ by: TESTER, reason: 'test' })
    await entries[0].period.close({ by: TESTER, reason: 'test' })
    await setTimeout(IN_PROCESS_MS)
    assert.notMatch((await new Visitor().get('/')).body, shown)
  })

  test('hidden results leave every page as it expires, however often it is read', async ({
    assert,
  }) => {
    const { entries, paths } = await publicPaths()
    const voter = Visitor.as(await UserFactory.create())
    const readAll = () =>
      Promise.all(paths.flatMap((path) => [new Visitor().get(path), voter.get(path)]))
    const totalsIn = (pages) => pages.filter(({ body }) => /data-votes|"votes":\d/.test(body))
    await castFreeVotes(entries[0])
    await cacheFor()
    assert.lengthOf(totalsIn(await readAll()), paths.length * 2)

    await db.from('voting_periods').update({ results_visibility: 'hidden' })
    const deadline = Date.now() + IN_PROCESS_MS
    while (Date.now() < deadline) await readAll()
    assert.isEmpty(totalsIn(await readAll()))
  })

  test('another process shows a vote once its caches expire, and to the voter at once', async ({
    assert,
    cleanup,
  }) => {
    const { entries, candidate } = await publicPaths()
    const settings = { ...(await settingsOfThisSite()), PORT: await freePort() }
    const other = await Tiara.start(settings)
    cleanup(async () => void (await other.stop()))
    const totalFor = async (visitor) =>
      (await visitor.get(other.url + candidate)).textOf('.score [data-votes]')

    const voter = Visitor.as(await UserFactory.create())
    await voter.get(candidate)
    assert.equal(await totalFor(new Visitor()), '0')
    await voter.submit('#vote button', {}, { follow: false })
    const cookie = voter.jar.getCookieStringSync(voter.page.url)
    assert.equal(await totalFor(new Visitor({ cookie })), '1')

    await Vote.castFree(await UserFactory.create(), entries[0])
    await setTimeout(IN_PROCESS_MS)
    assert.equal(await totalFor(new Visitor()), '2')
  })

  test('a crowd at an empty cache counts the totals once', async ({ assert }) => {
    await publicPaths()
    await warm()

    const statements = await statementsOf(() =>
      Promise.all(Array.from({ length: 40 }, () => new Visitor().get('/ranking')))
    )
    assert.lengthOf(
      statements.filter((sql) => sql.includes('entry_tallies')),
      1
    )
  })

  test('a flood of junk addresses pushes no page out', async ({ assert }) => {
    await publicPaths()
    await warm('/ranking', '/api/v1/ranking')
    const before = await new Visitor().get('/api/v1/ranking')
    await db.from('candidates').update({ name: 'Renamed' })

    for (let n = 0; n < 210; n++) await new Visitor().get(`/api/v1/ranking?fbclid=${n}`)
    assert.equal((await new Visitor().get('/api/v1/ranking')).body, before.body)
    assert.isEmpty(await statementsOf(() => new Visitor().get('/ranking')))
  })

  test('a repeated answer keeps its headers, its encoding and its 304', async ({ assert }) => {
    await publicPaths()
    const headersOf = ({ headers }) =>
      [...headers].filter(([name]) => !['date', 'x-request-id'].includes(name))

    for (const encoding of ['br', 'gzip', 'identity']) {
      const visitor = new Visitor({ 'accept-encoding': encoding })
      await warm()
      const first = await visitor.get('/ranking')
      let again
      assert.isEmpty(await statementsOf(async () => (again = await visitor.get('/ranking'))))

      assert.equal(again.headers.get('content-encoding') ?? 'identity', encoding)
      assert.sameDeepMembers(headersOf(again), headersOf(first))
      assert.equal(again.body, first.body)
      const headers = { 'if-none-match': first.headers.get('etag') }
      assert.equal((await visitor.get('/ranking', { headers })).status, 304)
    }
  })

  test('a failed read is shared by those who waited, and not kept', async ({ assert }) => {
    await warm()
    let reads = 0
    const read = () =>
      cachedQuery('failing', async () => (++reads === 1 ? Promise.reject(new Error('Away')) : 'ok'))

    const outcomes = await Promise.allSettled([read(), read(), read()])
    assert.deepEqual(
      outcomes.map(({ reason }) => reason.message),
      ['Away', 'Away', 'Away']
    )
    await setTimeout(5)
    assert.deepEqual([await read(), reads], ['ok', 2])
  })
})
