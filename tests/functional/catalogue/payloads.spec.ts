import { test } from '@japa/runner'
import { anEvent, api, keysOf, storeEvents } from '#tests/support/catalogue'
import { travelTo } from '#tests/support/clock'

const STORED_AT = '2026-05-20T10:00:00+09:00'
const STAMPS = { createdAt: STORED_AT, updatedAt: STORED_AT }
const SITE = 'https://bang-dream.com/events/mygo_9th/'

const FIELDS = {
  key: 'mygo-9th',
  type: 'live',
  title: 'MyGO!!!!!「つなぎ目の向こうに」',
  subtitle: 'MyGO!!!!! 9th LIVE「つなぎ目の向こうに」',
  status: 'published',
  officialUrl: SITE,
  sourceCheckedAt: STORED_AT,
  organizerName: '株式会社ブシロードミュージック',
}
const PROJECT = {
  key: 'bandori',
  name: 'BanG Dream! Girls Band Party!',
  imageUrl: '/assets/core/projects/bandori/logo.webp',
}
const GROUP = {
  key: 'mygo',
  name: 'MyGO!!!!!',
  imageColor: '#3388BB',
  imageUrl: '/assets/core/groups/mygo/logo.webp',
}
const VENUE = {
  key: 'tokyo_garden_theater',
  name: 'Tokyo Garden Theater',
  area: '有明',
  city: 'Tokyo',
}
const SALE = {
  key: 'general-sale',
  title: '一般発売',
  startsAt: '2026-08-10T12:00:00+09:00',
  sourceUrl: SITE,
  displayOrder: 30,
}
const DAYS = [
  {
    key: 'day1',
    name: 'DAY 1',
    openAt: '2026-09-12T16:00:00+09:00',
    startAt: '2026-09-12T18:00:00+09:00',
  },
  {
    key: 'day2',
    name: 'DAY 2',
    openAt: '2026-09-13T15:00:00+09:00',
    startAt: '2026-09-13T17:00:00+09:00',
  },
]
const TICKETS = [
  { name: '一般指定席', faceValue: 9900, currency: 'JPY' },
  { name: '一般指定席(特製グッズ付き)', faceValue: 15400, currency: 'JPY' },
  { name: 'プレミアムシート(特製グッズ付き)', faceValue: 22000, currency: 'JPY' },
]

const EVENT = { id: 'event_mygo_9th', ...FIELDS, ...STAMPS }
const SESSIONS = [
  { id: 'event_session_mygo_9th_day1', eventKey: 'mygo-9th', ...DAYS[0], ...STAMPS },
  { id: 'event_session_mygo_9th_day2', eventKey: 'mygo-9th', ...DAYS[1], ...STAMPS },
]
const CARD = {
  event: EVENT,
  classification: {
    projects: [{ id: 'project:bandori', ...PROJECT }],
    groups: [{ id: 'group:mygo', ...GROUP }],
  },
  participants: { headline: [{ kind: 'group', ...GROUP }] },
  location: { venues: [VENUE] },
  schedule: {
    firstStartAt: DAYS[0].startAt,
    lastStartAt: DAYS[1].startAt,
    nextStartAt: DAYS[0].startAt,
  },
  timeline: {
    eventPhase: 'upcoming',
    sessionPhase: 'pre_live',
    next: {
      id: 'event_timeline_mygo_9th_general_sale',
      eventKey: 'mygo-9th',
      description: '',
      endsAt: '',
      allDay: false,
      ...SALE,
      ...STAMPS,
    },
  },
}

test.group('The payloads of a concert on two days', (group) => {
  group.each.setup(async () => {
    travelTo(STORED_AT)
    const lineUp = {
      venueKey: VENUE.key,
      headlines: [{ kind: 'group', key: 'mygo' }],
      casts: [{ projectKey: 'bandori', groupKey: 'mygo' }],
    }
    const sessions = DAYS.map((day) => ({ ...day, ...lineUp }))
    await storeEvents([{ ...FIELDS, ticketTypes: TICKETS, timeline: [SALE], sessions }], {
      projects: [PROJECT],
      groups: [GROUP],
      venues: [VENUE],
    })
    travelTo('2026-06-01T10:00:00')
  })

  test('Event, alone and in its list', async ({ assert }) => {
    assert.deepEqual((await api('events/mygo-9th')).data, EVENT)
    const { data, meta } = await api('events')
    assert.deepEqual(data, [EVENT])
    assert.deepEqual(meta, { limit: 100, cursor: '', nextCursor: '', hasMore: false })
  })

  test('EventCardAroundPage', async ({ assert }) => {
    const { data, meta } = await api('event-cards')
    const end = { limit: 30, nextCursor: '', hasMore: false }
    assert.deepEqual(data, { before: [], current: [], after: [CARD] })
    assert.deepEqual(meta, { anchorAt: '2026-06-01T10:00:00+09:00', before: end, after: end })
  })

  test('EventProfile, sessions and timeline items', async ({ assert }) => {
    const { data } = await api('event-profiles/mygo-9th')
    assert.deepEqual(data, { card: CARD, ticketTypes: TICKETS, schedule: { sessions: SESSIONS } })
    assert.deepEqual((await api('events/mygo-9th/sessions')).data, SESSIONS)
    assert.deepEqual((await api('events/mygo-9th/timeline-items')).data, [CARD.timeline.next])
  })

  test('EventSessionProfile', async ({ assert }) => {
    const nobody = { id: '', key: '', name: '', imageColor: '', imageUrl: '', candidateId: 0 }
    const { projects, groups } = CARD.classification
    assert.deepEqual((await api('events/mygo-9th/sessions/day2/profile')).data, {
      session: SESSIONS[1],
      schedule: { endAt: '2026-09-13T20:00:00+09:00' },
      location: { venue: VENUE },
      participants: {
        headline: CARD.participants.headline,
        casts: [{ person: nobody, project: projects[0], group: groups[0] }],
      },
    })
  })
})

test.group('What a card says', () => {
  const cardAt = async (time, key) => {
    travelTo(time)
    return (await api(`event-profiles/${key}`)).data.card
  }

  test('what has no value is empty, never null', async ({ assert }) => {
    await storeEvents([anEvent('bare', [], { ticketTypes: [{ name: '招待席' }] })])
    const { card, ticketTypes } = (await api('event-profiles/bare')).data
    assert.deepEqual(ticketTypes, [{ name: '招待席', faceValue: 0, currency: 'JPY' }])
    assert.deepEqual(card.schedule, { firstStartAt: '', lastStartAt: '', nextStartAt: '' })
    assert.include(card.timeline, { eventPhase: 'unscheduled', sessionPhase: 'none' })
    assert.isEmpty(Object.values(card.timeline.next).filter(Boolean))
  })

  test('phases change at their exact instants', async ({ assert }) => {
    await storeEvents([
      anEvent('show', [
        { openAt: '2026-05-01 12:00', startAt: '2026-05-01 13:00', endAt: '2026-05-01 15:00' },
        { openAt: '2026-05-01 17:00', startAt: '2026-05-01 18:00' },
      ]),
    ])
    const expected = {
      '11:59:59.999': 'upcoming pre_live 13:00',
      '12:00:00': 'upcoming doors_open 13:00',
      '12:59:59.999': 'upcoming doors_open 13:00',
      '13:00:00': 'ongoing live 18:00',
      '14:59:59.999': 'ongoing live 18:00',
      '15:00:00': 'ongoing between_sessions 18:00',
      '16:59:59.999': 'ongoing between_sessions 18:00',
      '17:00:00': 'ongoing doors_open 18:00',
      '17:59:59.999': 'ongoing doors_open 18:00',
      '18:00:00': 'ongoing live ',
      '20:59:59.999': 'ongoing live ',
      '21:00:00': 'ended post_live ',
    }
    for (const [time, phases] of Object.entries(expected)) {
      const { timeline, schedule } = await cardAt(`2026-05-01T${time}`, 'show')
      const next = schedule.nextStartAt.slice(11, 16)
      assert.equal(`${timeline.eventPhase} ${timeline.sessionPhase} ${next}`, phases, time)
    }
  })

  test('with no sessions it is upcoming while an item is to come, and never ends', async ({
    assert,
  }) => {
    const timeline = [
      { key: 'open', title: '会期', startsAt: '2026-05-03', endsAt: '2026-05-05', allDay: true },
    ]
    await storeEvents([anEvent('gallery', [], { timeline })])
    for (const [time, eventPhase] of [
      ['02T23:59:59.999', 'upcoming'],
      ['03T00:00:00', 'unscheduled'],
      ['06T00:00:00', 'unscheduled'],
    ]) {
      const card = await cardAt(`2026-05-${time}`, 'gallery')
      assert.include(card.timeline, { eventPhase, sessionPhase: 'none' }, time)
    }
  })

  test('the next item is the earliest after now, then by display order, then by key', async ({
    assert,
  }) => {
    const item = (key, startsAt, displayOrder) => ({ key, title: key, startsAt, displayOrder })
    const timeline = [
      item('a', '2026-05-02', 2),
      item('c', '2026-05-02', 1),
      item('b', '2026-05-02', 1),
      item('z', '2026-05-01', 9),
    ]
    await storeEvents([anEvent('show', [], { timeline })])
    assert.equal((await cardAt('2026-04-30T23:59:59.999', 'show')).timeline.next.key, 'z')
    assert.equal((await cardAt('2026-05-01T00:00:00', 'show')).timeline.next.key, 'b')
    assert.equal((await cardAt('2026-05-02T00:00:00', 'show')).timeline.next.key, '')
  })

  test('a group that only headlines is shown and classifies nothing', async ({ assert }) => {
    const headlines = [{ kind: 'group', key: 'quartet' }]
    await storeEvents([
      anEvent('show', [{ startAt: '2026-05-01', headlines, casts: [{ personKey: 'host' }] }]),
    ])

    const [card] = (await api('event-cards')).data.after
    assert.deepEqual(card.classification, { projects: [], groups: [] })
    assert.equal(card.participants.headline[0].name, '四重奏団')
    assert.deepEqual(keysOf((await api('event-cards', { groupKey: 'quartet' })).data.after), [])
  })
})
