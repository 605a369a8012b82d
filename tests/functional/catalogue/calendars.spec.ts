import ICAL from 'ical.js'
import { test } from '@japa/runner'
import CatalogueEdit from '#services/catalogue/catalogue_edit'
import EventWriter from '#services/catalogue/event_writer'
import { anEvent, api, exported, LISTINGS, storeEvents } from '#tests/support/catalogue'
import { travel } from '#tests/support/clock'
import { TESTER } from '#tests/support/contest'
import { Visitor } from '#tests/support/visitor'

async function entriesOf(path) {
  const { body } = await new Visitor().get(path)
  return new ICAL.Component(ICAL.parse(body))
    .getAllSubcomponents('vevent')
    .map((entry) =>
      Object.fromEntries(
        entry.getAllProperties().map((it) => [it.name, String(it.getFirstValue())])
      )
    )
}

const matinee = { name: '昼の部', startAt: '2026-05-01 13:00', venueKey: 'hall' }
const evening = {
  openAt: '2026-05-01 17:00',
  startAt: '2026-05-01 18:00',
  endAt: '2026-05-01 19:30',
  venueKey: 'hall',
}

test.group('Calendars', () => {
  test('each session is an entry that keeps its UID, and an edit raises only its sequence', async ({
    assert,
  }) => {
    await storeEvents([anEvent('show', [matinee, evening])])
    const [first, second] = await entriesOf('/events/show/calendar.ics')
    assert.include(first, {
      summary: 'Title of show 昼の部',
      dtstart: '2026-05-01T04:00:00Z',
      dtend: '2026-05-01T07:00:00Z',
      location: '月見ホール, 渋谷, Tokyo',
    })
    assert.include(second.description, '開場 17:00')
    assert.notEqual(first.uid, second.uid)

    await storeEvents([
      anEvent('show', [matinee, { ...evening, startAt: '2026-05-01 18:30', venueKey: 'west' }]),
    ])
    const edited = await entriesOf('/events.ics')
    assert.deepEqual(edited[0], first)
    assert.include(edited[1], {
      uid: second.uid,
      sequence: '1',
      dtstart: '2026-05-01T09:30:00Z',
      location: '西ホール, 梅田, Osaka',
    })

    await storeEvents([], { venues: [{ ...LISTINGS.venues[0], name: '新・月見ホール' }] })
    assert.deepEqual(
      (await entriesOf('/events.ics')).map(({ sequence }) => sequence),
      ['1', '1']
    )
  })

  test('an all-day item ends on the day after its last', async ({ assert }) => {
    const timeline = [
      { key: 'a', title: '会期', startsAt: '2026-05-03', endsAt: '2026-05-05', allDay: true },
      { key: 'b', title: '発表', startsAt: '2026-05-10', allDay: true },
      { key: 'c', title: '発売', startsAt: '2026-05-11 10:00' },
    ]
    await storeEvents([anEvent('show', [], { timeline })])
    assert.deepEqual(
      (await entriesOf('/events.ics')).map(({ dtstart, dtend }) => [dtstart, dtend]),
      [
        ['2026-05-03', '2026-05-06'],
        ['2026-05-10', '2026-05-11'],
        ['2026-05-11T01:00:00Z', undefined],
      ]
    )
  })

  test('a cancelled event keeps its entries, marked cancelled', async ({ assert }) => {
    await storeEvents([anEvent('show', [matinee])])
    const [{ uid }] = await entriesOf('/events.ics')
    await storeEvents([anEvent('show', [matinee], { status: 'cancelled' })])
    assert.include((await entriesOf('/events.ics'))[0], {
      uid,
      status: 'CANCELLED',
      sequence: '1',
      summary: '[中止] Title of show 昼の部',
    })
  })

  test('a feed of published events, or of one city, marks what is cancelled', async ({
    assert,
  }) => {
    const osaka = { ...evening, venueKey: 'west', cancelled: true }
    await storeEvents([
      anEvent('off', [matinee], { status: 'cancelled' }),
      anEvent('tour', [matinee, osaka]),
      anEvent('postponed', [osaka]),
    ])
    const statuses = async (query) =>
      (await entriesOf(`/events.ics?${query}`)).map(({ status }) => status)
    assert.deepEqual(await statuses('status=published'), [
      'CANCELLED',
      'CONFIRMED',
      'CANCELLED',
      'CANCELLED',
    ])
    assert.deepEqual(await statuses('city=Osaka'), ['CONFIRMED', 'CANCELLED', 'CANCELLED'])
  })

  test('a cancelled event stays so when it is put away, until it is published', async ({
    assert,
  }) => {
    const after = async (status) => {
      await storeEvents([anEvent('show', [matinee], { status })])
      const { timeline } = (await api('event-profiles/show')).data.card
      return `${timeline.eventPhase} ${(await entriesOf('/events/show/calendar.ics'))[0].status}`
    }
    await after('cancelled')
    assert.equal(await after('archived'), 'cancelled CANCELLED')
    assert.include((await new Visitor().get('/en/events/show')).text, 'has been cancelled')
    assert.isTrue((await exported()).events[0].wasCancelled)

    await storeEvents([anEvent('show', [matinee], { status: 'draft' })])
    assert.equal(await after('archived'), 'cancelled CANCELLED')
    assert.equal(await after('published'), 'upcoming CONFIRMED')
    assert.equal(await after('archived'), 'upcoming CONFIRMED')
  })

  test('an event that is deleted and imported again carries on its sequence', async ({
    assert,
  }) => {
    let highest = -1
    for (const key of ['a-b', 'a_b', 'a-b']) {
      await storeEvents([anEvent(key, [matinee])])
      assert.isAbove(Number((await entriesOf('/events.ics'))[0].sequence), highest)
      await storeEvents([anEvent(key, [evening], { title: 'Edited' })])
      highest = Number((await entriesOf('/events.ics'))[0].sequence)
      await CatalogueEdit.run(TESTER, (edit) => new EventWriter(edit).delete(key))
    }
  })

  test('a session that is removed and added again comes back with a higher sequence', async ({
    assert,
  }) => {
    const lastAfter = async (sessions) => {
      await storeEvents([anEvent('show', sessions)])
      return (await entriesOf('/events.ics')).at(-1)
    }
    await lastAfter([matinee, evening])
    const edited = await lastAfter([matinee, { ...evening, venueKey: 'west' }])
    await lastAfter([matinee])
    const back = await lastAfter([matinee, evening])
    assert.equal(back.uid, edited.uid)
    assert.isAbove(Number(back.sequence), Number(edited.sequence))
  })

  test('the feed takes the filters, covers the past, and leaves out drafts', async ({ assert }) => {
    await storeEvents([
      anEvent('past', [{ startAt: '2020-01-01', venueKey: 'west' }]),
      anEvent('tokyo', [matinee]),
      anEvent('secret', [matinee], { status: 'draft' }),
    ])
    const pages = async (query) =>
      (await entriesOf(`/events.ics${query}`)).map(({ url }) => new URL(url).pathname)
    assert.deepEqual(await pages(''), ['/events/past', '/events/tokyo'])
    assert.deepEqual(await pages('?city=Osaka'), ['/events/past'])
    assert.deepEqual(await pages('?q=nothing'), [])
  })

  test('text stays text, in lines of at most 75 bytes', async ({ assert }) => {
    const title = `a;b,c\\n "d" ${'𠮷野🌸'.repeat(30)}`
    const description = 'one\nEND:VEVENT\nBEGIN:VEVENT'
    await storeEvents([
      anEvent('show', [], {
        title,
        timeline: [{ key: 't', title: 'T', startsAt: '2026-05-01', description }],
      }),
    ])

    const entries = await entriesOf('/events/show/calendar.ics')
    assert.deepEqual(
      entries.map(({ summary }) => summary),
      [`T | ${title}`]
    )
    assert.include(entries[0].description, description)
    const { body, headers } = await new Visitor().get('/events/show/calendar.ics')
    assert.equal(headers.get('content-type'), 'text/calendar; charset=utf-8')
    assert.isEmpty(body.split('\r\n').filter((line) => Buffer.byteLength(line) > 75))
  })

  test('an unchanged feed keeps its ETag', async ({ assert }) => {
    await storeEvents([anEvent('show', [matinee])])
    const { headers } = await new Visitor().get('/events.ics')
    travel({ hours: 1 })
    const again = await new Visitor().get('/events.ics', {
      headers: { 'if-none-match': headers.get('etag') },
    })
    assert.equal(again.status, 304)
  })
})
