import { test } from '@japa/runner'
import { findNextEvent } from '#queries/catalogue/featured_events'
import { anEvent, keysOn, LISTINGS, storeEvents } from '#tests/support/catalogue'
import { travelTo } from '#tests/support/clock'
import { createContest } from '#tests/support/contest'
import { Visitor } from '#tests/support/visitor'

test.group('The list of events', () => {
  test('opens at today, with links to earlier and later ones', async ({ assert }) => {
    const series = (prefix, month) =>
      Array.from({ length: 31 }, (_, n) => anEvent(`${prefix}${n + 1}`, [`2026-${month}-${n + 1}`]))
    await storeEvents([
      ...series('past', 3),
      anEvent('dawn', ['2026-04-10 05:00']),
      ...series('may', 5),
      anEvent('undated'),
    ])
    const visitor = new Visitor()
    const follow = (page, rel) => visitor.get(page.$(`a[rel=${rel}]`).attr('href'))

    const today = await visitor.get('/en/events')
    assert.deepEqual(keysOn(today).slice(0, 2), ['dawn', 'may1'])
    assert.equal(keysOn(today).at(-1), 'undated')
    assert.isEmpty(today.headers.getSetCookie())
    assert.deepEqual(keysOn(await follow(today, 'next')), ['may30', 'may31'])

    const earlier = await follow(today, 'prev')
    assert.equal(earlier.path, '/en/events')
    assert.deepEqual([keysOn(earlier)[0], keysOn(earlier).at(-1)], ['past2', 'past31'])
    assert.deepEqual(keysOn(await follow(earlier, 'prev')), ['past1'])
  })

  test('without script, each page leads back to the one before it', async ({ assert }) => {
    const days = Array.from({ length: 7 }, (_, n) => n + 1)
    await storeEvents(
      days.flatMap((n) => [3, 5].map((month) => anEvent(`e${month}${n}`, [`2026-${month}-${n}`])))
    )
    const visitor = new Visitor()
    const follow = (rel) => visitor.get(visitor.page.$(`a[rel=${rel}]`).attr('href'))

    for (const [onward, back] of [
      ['next', 'prev'],
      ['prev', 'next'],
    ]) {
      const seen = [keysOn(await visitor.get('/events?limit=2'))]
      while (visitor.page.$(`a[rel=${onward}]`).length) seen.push(keysOn(await follow(onward)))
      assert.isAbove(seen.length, 3)
      for (const keys of seen.toReversed().slice(1))
        assert.deepEqual(keysOn(await follow(back)), keys)
    }
  })

  test('shows the past at once when nothing is to come', async ({ assert }) => {
    await storeEvents([anEvent('over', ['2026-03-01'])])
    const page = await new Visitor().get('/events')
    assert.deepEqual(keysOn(page), ['over'])
    assert.include(page.text, 'まだ発表されていません')
  })

  test('filters and searches by its form, which gives no draft away', async ({ assert }) => {
    const at = (venueKey) => [{ startAt: '2026-05-01', venueKey }]
    await storeEvents([
      anEvent('east', at('hall')),
      anEvent('osaka', at('west')),
      anEvent('secret', at('dome'), { status: 'draft' }),
    ])
    const visitor = new Visitor()
    assert.notInclude((await visitor.get('/events')).body, '湾岸ドーム')

    const page = await visitor.submit('[name=q]', { city: 'Osaka' })
    assert.deepEqual(keysOn(page), ['osaka'])
    assert.lengthOf(page.$('a[href="/events.ics?city=Osaka"]'), 1)
    assert.match(page.$('#feed-address').val(), /^http.*\/events\.ics\?city=Osaka$/)
    assert.deepEqual(keysOn(await visitor.submit('[name=q]', { q: 'ＥＡＳＴ' })), [])
    assert.deepEqual(keysOn(await visitor.submit('[name=q]', { city: '' })), ['east'])
    assert.equal((await visitor.get('/events?cursor=stale')).status, 400)
  })
})

test.group('An event’s page', () => {
  test('shows sessions, cast, prices and the next item of the timeline', async ({ assert }) => {
    const { entries } = await createContest()
    const session = {
      name: 'DAY 1',
      openAt: '2026-05-01 17:00',
      startAt: '2026-05-01 18:00',
      venueKey: 'hall',
      headlines: [{ kind: 'group', key: 'quartet' }],
      casts: [{ personKey: 'arisa', groupKey: 'finalists' }],
    }
    const timeline = ['04-01', '04-20', '04-25'].map((day) => ({
      key: day,
      title: `Sale ${day}`,
      startsAt: `2026-${day}`,
    }))
    const ticketTypes = [
      { name: 'S席', faceValue: 9900 },
      { name: 'Web', faceValue: 19.5, currency: 'USD' },
      { name: '招待席' },
    ]
    const people = [{ key: 'arisa', name: 'アリサ', entryNumber: 1 }]
    await storeEvents([anEvent('show', [session], { timeline, ticketTypes })], {
      ...LISTINGS,
      people,
    })

    const page = await new Visitor().get('/events/show')
    assert.equal(page.textOf('[data-phase]'), '開催予定')
    assert.deepEqual(page.textsOf('.event-session__times div'), ['開場17:00', '開演18:00'])
    assert.include(page.textOf('.event-session'), '月見ホール')
    assert.deepEqual(page.textsOf('.event-tickets dd'), ['¥9,900', '$19.50', '価格の記載なし'])
    assert.equal(page.textOf('[aria-current=step] h3'), 'Sale 04-20')
    assert.equal(page.textOf(`a[href="/candidates/${entries[0].candidateId}"]`), 'アリサ')
    assert.notInclude(page.body, 'images.example.com')

    travelTo('2026-05-01T17:00:00')
    assert.equal((await new Visitor().get('/en/events/show')).textOf('[data-phase]'), 'Doors open')
  })

  test('describes itself to search engines, and a title stays text', async ({ assert }) => {
    const title = '</script><script>alert(1)</script>'
    await storeEvents([
      anEvent('show', [{ startAt: '2026-05-01 18:00', venueKey: 'hall' }], {
        title,
        status: 'cancelled',
      }),
    ])
    const page = await new Visitor().get('/events/show')

    assert.equal(page.textOf('h1'), title)
    assert.containsSubset(JSON.parse(page.$('script[type="application/ld+json"]').text()), {
      '@type': 'Event',
      'name': title,
      'startDate': '2026-05-01T18:00:00+09:00',
      'eventStatus': 'https://schema.org/EventCancelled',
      'location': [{ name: '月見ホール', address: { addressLocality: 'Tokyo' } }],
    })
  })

  test('lists events at the same venue, then in the area, then in the city', async ({ assert }) => {
    const at = (key, venueKey, startAt, fields) => anEvent(key, [{ startAt, venueKey }], fields)
    await storeEvents([
      at('show', 'hall', '2026-05-01'),
      at('city', 'dome', '2026-05-02'),
      at('area', 'annex', '2026-05-03'),
      at('venue', 'hall', '2026-05-04'),
      at('far', 'west', '2026-05-01'),
      at('over', 'hall', '2026-03-01'),
      at('secret', 'hall', '2026-05-01', { status: 'draft' }),
    ])
    assert.deepEqual(keysOn(await new Visitor().get('/events/show'), '#nearby'), [
      'venue',
      'area',
      'city',
    ])
  })
})

test.group('Events on other pages', () => {
  test('a candidate appears where she is cast or headlines, coming events first', async ({
    assert,
  }) => {
    const { entries } = await createContest()
    const cast = (startAt) => [{ startAt, casts: [{ personKey: 'arisa' }] }]
    await storeEvents(
      [
        anEvent('over', cast('2026-03-01')),
        anEvent('later', cast('2026-06-01')),
        anEvent('soon', [{ startAt: '2026-05-01', headlines: [{ kind: 'person', key: 'arisa' }] }]),
        anEvent('secret', cast('2026-05-01'), { status: 'draft' }),
        anEvent('without', ['2026-05-01']),
      ],
      { people: [{ key: 'arisa', name: 'アリサ', entryNumber: 1 }] }
    )
    const pageOf = ({ candidateId }) => new Visitor().get(`/candidates/${candidateId}`)
    assert.deepEqual(keysOn(await pageOf(entries[0])), ['soon', 'later', 'over'])
    assert.isEmpty(keysOn(await pageOf(entries[1])))
    assert.deepEqual(keysOn(await new Visitor().get('/')), ['soon'])
  })

  test('the second day of an event comes before an event that begins later', async ({ assert }) => {
    await storeEvents([
      anEvent('final', ['2026-04-09', '2026-04-11', '2026-06-01']),
      anEvent('party', ['2026-05-01']),
    ])
    assert.equal((await findNextEvent()).key, 'final')
    travelTo('2026-04-12T00:00:00')
    assert.equal((await findNextEvent()).key, 'party')
  })

  test('the next event is the soonest published one, or else one that is on now', async ({
    assert,
  }) => {
    await storeEvents([
      anEvent('off', ['2026-04-11'], { status: 'cancelled' }),
      anEvent('next', ['2026-04-12']),
      anEvent('last', ['2026-04-13']),
    ])
    assert.equal((await findNextEvent()).key, 'next')
    travelTo('2026-04-13T01:00:00')
    assert.equal((await findNextEvent()).key, 'last')
    travelTo('2026-04-13T03:00:00')
    assert.isNull(await findNextEvent())
  })
})
