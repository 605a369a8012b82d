import * as fc from 'fast-check'
import { test } from '@japa/runner'
import { anEvent, api, keysOf, LISTINGS, storeEvents } from '#tests/support/catalogue'
import { at } from '#tests/support/clock'
import { rows, statementsOf } from '#tests/support/database'

/** The keys of every card on one side, following cursors from the first page to the last. */
async function walk(side, query, page, betweenPages = () => {}) {
  const keys = keysOf(page.data[side])
  while (page.meta[side].hasMore) {
    await betweenPages()
    page = await api('event-cards', {
      ...query,
      direction: side,
      cursor: page.meta[side].nextCursor,
    })
    if (page.data[side].length === 0 || page.data.current.length > 0 || keys.length > 100) {
      throw new Error(`A bad page after ${keys}`)
    }
    keys.push(...keysOf(page.data[side]))
  }
  return keys
}

async function walkAround(query) {
  const page = await api('event-cards', query)
  return {
    before: await walk('before', query, page),
    current: keysOf(page.data.current),
    after: await walk('after', query, page),
  }
}

test.group('Cards around an anchor', () => {
  test('a long event is current and one that has just ended is before', async ({ assert }) => {
    await storeEvents([
      anEvent('long', ['2026-03-01 10:00', '2026-03-05 10:00']),
      anEvent('morning', [{ startAt: '2026-03-03 09:00', endAt: '2026-03-03 11:00' }]),
    ])
    const { data } = await api('event-cards', { anchorAt: '2026-03-03T12:00:00+09:00' })
    assert.deepEqual([data.before, data.current, data.after].map(keysOf), [
      ['morning'],
      ['long'],
      [],
    ])
    assert.equal(data.current[0].timeline.eventPhase, 'ended')
  })

  test('times that differ only in microseconds are each visited once', async ({ assert }) => {
    await storeEvents(['a', 'b', 'c'].map((key) => anEvent(key, ['2026-05-01 10:00'])))
    await rows(
      `update event_sessions set start_at = start_at + (100 - ascii(event_key)) * interval '1 microsecond'`
    )
    assert.deepEqual((await walkAround({ limit: 1 })).after, ['c', 'b', 'a'])
    assert.deepEqual((await walkAround({ limit: 1, anchorAt: '2026-06-01' })).before, [
      'a',
      'b',
      'c',
    ])
  })

  test('events added between pages make none skip or repeat', async ({ assert }) => {
    const tied = (keys) => storeEvents(keys.map((key) => anEvent(key, ['2026-05-01 10:00'])))
    await tied(['b', 'd', 'f'])
    const first = await api('event-cards', { limit: 1 })
    assert.deepEqual(await walk('after', { limit: 1 }, first, () => tied(['a', 'e'])), [
      'b',
      'd',
      'e',
      'f',
    ])
  })

  test('a cursor works only with its own filters, direction and anchor', async ({ assert }) => {
    await storeEvents(['a', 'b'].map((key) => anEvent(key, ['2026-05-01 10:00'])))
    const { meta } = await api('event-cards', { limit: 1, type: 'live' })
    const own = {
      type: 'live',
      direction: 'after',
      anchorAt: meta.anchorAt,
      cursor: meta.after.nextCursor,
    }
    assert.deepEqual(keysOf((await api('event-cards', own)).data.after), ['b'])

    for (const other of [
      { type: undefined },
      { city: 'Tokyo' },
      { direction: 'before' },
      { direction: 'around' },
      { anchorAt: '2026-04-11' },
      { cursor: `x${own.cursor}` },
      { cursor: 'a.b' },
      { cursor: (await api('events', { limit: 1, type: 'live' })).meta.nextCursor },
    ]) {
      const { status, error } = await api('event-cards', { ...own, ...other })
      assert.equal(status, 400, JSON.stringify(other))
      assert.match(error.message, /^cursor /)
    }
  })

  test('the anchor may be in any zone, with its plus sign left unencoded', async ({ assert }) => {
    for (const anchor of [
      '2026-06-01T01:00:00.250Z',
      '2026-06-01T10:00:00+09:00',
      '2026-06-01T03:00+0200',
      '2026/6/1 10:00',
    ]) {
      const { meta } = await api(`event-cards?anchorAt=${anchor}`)
      assert.equal(meta.anchorAt, '2026-06-01T10:00:00+09:00', anchor)
    }
  })

  test('search ignores width and letter case, and has no wildcards', async ({ assert }) => {
    await storeEvents([
      anEvent('wide', ['2026-05-01'], { title: 'ＭｙＧＯ ガールズライブ２０２６' }),
      anEvent('narrow', ['2026-05-02'], { title: 'ｶﾞｰﾙｽﾞ祭', subtitle: '100% Live' }),
    ])
    for (const [q, keys] of [
      ['mygo', ['wide']],
      ['ガールズ', ['wide', 'narrow']],
      ['2026　ﾗｲﾌﾞ', ['wide']],
      ['ＬＩＶＥ', ['narrow']],
      ['%', ['narrow']],
      ['_', []],
      [`'?\\`, []],
    ]) {
      assert.deepEqual(keysOf((await api('event-cards', { q })).data.after), keys, q)
    }
  })

  test('a page takes as many statements for 40 cards as for one', async ({ assert }) => {
    const session = { startAt: '2026-05-01', venueKey: 'hall', casts: [{ groupKey: 'finalists' }] }
    await storeEvents(Array.from({ length: 40 }, (_, n) => anEvent(`e${n}`, [session])))
    const few = await statementsOf(() => api('event-cards', { limit: 1 }))
    assert.isNotEmpty(few)
    assert.lengthOf(await statementsOf(() => api('event-cards', { limit: 40 })), few.length)
  })
})

test.group('Random catalogues', () => {
  const ORIGIN = at('2026-04-10T00:00:00')
  const time = (hours) => (hours === undefined ? undefined : ORIGIN.plus({ hours }).toISO())
  const hour = fc.integer({ min: 0, max: 16 })
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 })
  const pick = (list, field = 'key') => fc.constantFrom(...LISTINGS[list].map((it) => it[field]))
  const type = fc.constantFrom('live', 'live', 'talk')

  const session = fc.record({
    start: hour,
    length: maybe(fc.integer({ min: 1, max: 4 })),
    venueKey: maybe(pick('venues')),
    groupKey: maybe(pick('groups')),
    projectKey: maybe(pick('projects')),
    headline: pick('groups'),
  })
  const event = fc.record({
    key: fc.stringMatching(/^[aBc1][aBc1-]{0,2}$/),
    type,
    status: fc.constantFrom(
      'published',
      'published',
      'published',
      'cancelled',
      'archived',
      'draft'
    ),
    title: fc.constantFrom('春のライブ', '春のﾗｲﾌﾞ', '秋の会'),
    sessions: fc.array(session, { maxLength: 2 }),
    timeline: fc.array(fc.record({ start: hour, length: maybe(fc.nat(3)) }), { maxLength: 2 }),
  })
  const filter = fc.oneof(
    fc.constant({}),
    fc.record({ type }),
    fc.record({ status: fc.constantFrom('published', 'cancelled', 'archived') }),
    fc.record({ projectKey: pick('projects') }),
    fc.record({ groupKey: pick('groups') }),
    fc.record({ venueKey: pick('venues') }),
    fc.record({ area: pick('venues', 'area') }),
    fc.record({ city: pick('venues', 'city') }),
    fc.constant({ q: 'ライブ' })
  )
  const request = fc.record({
    anchor: hour,
    limit: fc.integer({ min: 1, max: 5 }),
    filters: fc.tuple(filter, filter),
  })

  function documentOf({ sessions, timeline, ...fields }) {
    const ending = ({ start, length }) => time(length === undefined ? undefined : start + length)
    return {
      ...fields,
      timeline: timeline.map((item, n) => ({
        key: `t${n}`,
        title: 'Item',
        startsAt: time(item.start),
        endsAt: ending(item),
      })),
      sessions: sessions.map((it, n) => ({
        key: `s${n}`,
        startAt: time(it.start),
        endAt: ending(it),
        venueKey: it.venueKey,
        headlines: [{ kind: 'group', key: it.headline }],
        casts: [{ groupKey: it.groupKey, projectKey: it.projectKey }],
      })),
    }
  }

  function passes(it, { status, q, groupKey, projectKey, venueKey, area, city, ...rest }) {
    const fits = (wanted, value) => !wanted || wanted === value
    const venues = LISTINGS.venues.filter(({ key }) => it.sessions.some((s) => s.venueKey === key))
    const isThere = (venue) =>
      fits(venueKey, venue.key) && fits(area, venue.area) && fits(city, venue.city)
    return (
      (status ? [status] : ['published', 'cancelled']).includes(it.status) &&
      fits(rest.type, it.type) &&
      (!q || it.title.startsWith('春')) &&
      (!groupKey || it.sessions.some((s) => s.groupKey === groupKey)) &&
      (!projectKey || it.sessions.some((s) => s.projectKey === projectKey)) &&
      (!(venueKey || area || city) || venues.some(isThere))
    )
  }

  function expectedAround(events, anchor) {
    const spans = events.flatMap(({ key, sessions: parts }) => {
      const start = Math.min(...parts.map((it) => it.start))
      const end = Math.max(...parts.map((it) => it.start + (it.length ?? 3)))
      return parts.length ? { key, start, end } : []
    })
    const sorted = (edge, test_) =>
      spans
        .filter(test_)
        .sort((a, b) => a[edge] - b[edge] || (a.key < b.key ? -1 : 1))
        .map(({ key }) => key)
    return {
      before: sorted('end', ({ end }) => end <= anchor).reverse(),
      current: sorted('start', ({ start, end }) => start <= anchor && anchor < end),
      after: sorted('start', ({ start }) => start > anchor),
    }
  }

  test('walking both ways gives what filtering and sorting in memory gives', async ({ assert }) => {
    const catalogue = fc.uniqueArray(event, {
      selector: ({ key }) => key,
      minLength: 10,
      maxLength: 30,
      size: 'max',
    })
    let cardsSeen = 0

    await fc.assert(
      fc.asyncProperty(
        catalogue,
        fc.array(request, { minLength: 5, maxLength: 5 }),
        async (events, requests) => {
          await rows('delete from events')
          await storeEvents(events.map(documentOf))
          for (const { anchor, limit, filters: pair } of requests) {
            const filters = Object.assign({}, ...pair)
            const expected = expectedAround(
              events.filter((it) => passes(it, filters)),
              anchor
            )
            assert.deepEqual(
              await walkAround({ ...filters, limit, anchorAt: time(anchor) }),
              expected
            )
            cardsSeen += Object.values(expected).flat().length
          }
        }
      ),
      { seed: 2026, numRuns: 15 }
    )
    assert.isAbove(cardsSeen, 150)
  })
})
