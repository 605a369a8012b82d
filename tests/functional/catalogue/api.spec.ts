import { Validator } from '@seriousme/openapi-schema-validator'
import { test } from '@japa/runner'
import router from '@adonisjs/core/services/router'
import { UserFactory } from '#database/factories/user_factory'
import { anEvent, api, keysOf, storeEvents } from '#tests/support/catalogue'
import { castFreeVotes, createContest } from '#tests/support/contest'
import { Visitor } from '#tests/support/visitor'

const document = async () => (await new Visitor().get('/api/v1/openapi.json')).json

test.group('The API’s contract', () => {
  test('is a valid OpenAPI 3.1 document', async ({ assert }) => {
    const validator = new Validator()
    assert.deepEqual(await validator.validate(await document()), { valid: true })
    assert.equal(validator.version, '3.1')
  })

  test('lists exactly the routes that exist, with the parameters that they take', async ({
    assert,
  }) => {
    const routes = router.toJSON().root.filter(({ pattern }) => pattern.startsWith('/api/v1/'))
    const served = routes.map(({ pattern, middleware }) => [
      pattern.replace(/:(\w+)/g, '{$1}'),
      [...middleware.all()].flatMap(({ args }) => args?.parameters ?? []).sort(),
    ])
    const documented = Object.entries((await document()).paths).map(([path, { get }]) => [
      path,
      get.parameters.flatMap((it) => (it.in === 'query' ? it.name : [])).sort(),
    ])
    assert.deepEqual(Object.fromEntries(documented), Object.fromEntries(served))
  })

  test('covers the ranking of candidates, shown, hidden and absent', async ({ assert }) => {
    assert.equal((await api('ranking')).status, 503)
    const { period, entries } = await createContest()
    await castFreeVotes(entries[1])
    for (const [resultsVisibility, first] of [
      ['full', { rank: 1, votes: 1 }],
      ['ranks', { rank: 1, votes: null }],
      ['hidden', { rank: null, votes: null }],
    ]) {
      await period.merge({ resultsVisibility }).save()
      assert.include((await api('ranking')).data[0], first)
    }
  })
})

test.group('Public reads', () => {
  test('any origin may read, with an ETag and no cookie', async ({ assert }) => {
    await storeEvents([anEvent('show', ['2026-05-01'])])
    const visitor = Visitor.as(await UserFactory.create())
    const { headers } = await visitor.get('/api/v1/event-profiles/show')
    const again = () =>
      visitor.get('/api/v1/event-profiles/show', {
        headers: { 'if-none-match': headers.get('etag') },
      })

    assert.equal(headers.get('access-control-allow-origin'), '*')
    assert.isEmpty(headers.getSetCookie())
    assert.equal((await again()).status, 304)
    await storeEvents([anEvent('show', ['2026-05-02'])])
    assert.equal((await again()).status, 200)
  })

  test('a preflight is allowed, and errors can be read from any origin', async ({ assert }) => {
    for (const [method, path, status, code] of [
      ['OPTIONS', 'event-cards', 204],
      ['OPTIONS', 'ranking', 204],
      ['POST', 'events', 405, 'method_not_allowed'],
      ['GET', 'nothing', 404, 'not_found'],
      ['GET', 'events/nothing', 404, 'not_found'],
      ['GET', 'events/a%00b', 404, 'not_found'],
      ['GET', 'events?limit=0', 400, 'invalid_parameter'],
    ]) {
      const response = await new Visitor().request(`/api/v1/${path}`, { method })
      assert.equal(response.status, status, path)
      assert.equal(response.headers.get('access-control-allow-origin'), '*', path)
      if (code) assert.equal(response.json.error.code, code)
      else assert.equal(response.headers.get('access-control-allow-headers'), '*')
    }
  })

  test('an error names the parameter at fault', async ({ assert }) => {
    for (const query of [
      ...[
        'limit=0',
        'limit=501',
        'limit=1.5',
        'limit=ten',
        'limit=1&limit=2',
        'direction=up',
        'type=opera',
      ],
      ...[
        'status=draft',
        'anchorAt=yesterday',
        'anchorAt=2026-02-30T10:00:00Z',
        'anchorAt=0000-01-01',
      ],
      ...['q=a%00b', `q=${'a'.repeat(201)}`, 'city[a]=b', 'groupKey=a/b', 'cursor=%F0%9F%8C%B8.x'],
    ]) {
      const { status, error } = await api(`event-cards?${query}`)
      assert.equal(status, 400, query)
      assert.match(error.message, new RegExp(`^${/^\w+/.exec(query)[0]}\\b`))
    }
  })

  test('drafts are nowhere, archived events only on request, cancelled ones listed', async ({
    assert,
  }) => {
    const statuses = ['archived', 'cancelled', 'draft', 'published']
    await storeEvents(statuses.map((status) => anEvent(status, ['2026-05-01'], { status })))

    const { after } = (await api('event-cards')).data
    assert.deepEqual(keysOf(after), ['cancelled', 'published'])
    assert.equal(after[0].timeline.eventPhase, 'cancelled')
    assert.deepEqual(
      (await api('events')).data.map(({ key }) => key),
      ['cancelled', 'published']
    )
    assert.deepEqual(keysOf((await api('event-cards', { status: 'archived' })).data.after), [
      'archived',
    ])

    for (const path of [
      ...['', '/sessions', '/sessions/s1/profile', '/timeline-items'].map(
        (rest) => `/api/v1/events/KEY${rest}`
      ),
      ...['/api/v1/event-profiles/KEY', '/events/KEY', '/events/KEY/calendar.ics'],
    ]) {
      assert.equal((await new Visitor().get(path.replace('KEY', 'draft'))).status, 404, path)
      assert.equal((await new Visitor().get(path.replace('KEY', 'archived'))).status, 200, path)
    }
    assert.equal((await api('events/published/sessions/s2/profile')).status, 404)
  })

  test('every list can be read a row at a time', async ({ assert }) => {
    const timeline = [3, 10, 3].map((displayOrder, n) => ({
      key: `t${n}`,
      title: 'Item',
      startsAt: '2026-05-01',
      displayOrder,
    }))
    await storeEvents([
      anEvent('b', ['2026-05-02', '2026-05-01', '2026-05-01'], { timeline }),
      anEvent('a'),
      anEvent('C'),
    ])

    for (const [path, expected] of [
      ['events', ['C', 'a', 'b']],
      ['events/b/sessions', ['s2', 's3', 's1']],
      ['events/b/timeline-items', ['t0', 't2', 't1']],
    ]) {
      let cursor = ''
      for (const key of expected) {
        const { data, meta } = await api(path, { limit: 1, cursor })
        assert.deepEqual(
          [data[0].key, meta.cursor, meta.hasMore],
          [key, cursor, key !== expected[2]]
        )
        cursor = meta.nextCursor
      }
    }
  })
})
