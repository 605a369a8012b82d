import { test } from '@japa/runner'
import { anEvent, api, exported, LISTINGS, storeEvents } from '#tests/support/catalogue'
import { createContest } from '#tests/support/contest'
import { count, rows } from '#tests/support/database'
import { staffVisitor } from '#tests/support/staff'

const ADMIN = '/en/admin/events'

const SHOW = anEvent(
  'show',
  [
    {
      startAt: '2026-05-01 18:00:30',
      endAt: '2026-05-01 23:59:00',
      venueKey: 'hall',
      headlines: [{ kind: 'person', key: 'host' }],
      casts: [{ personKey: 'host', groupKey: 'finalists' }],
    },
  ],
  {
    sourceCheckedAt: '2026-04-01',
    ticketTypes: [
      { name: 'A', faceValue: 0 },
      { name: 'Web', faceValue: 19.5, currency: 'USD' },
    ],
    timeline: [
      {
        key: 't',
        title: 'T',
        description: 'a\nb',
        startsAt: '2026-04-20',
        endsAt: '2026-04-22',
        allDay: true,
      },
    ],
  }
)

async function fill(visitor, path, fields = {}) {
  await visitor.get(`${ADMIN}/${path}`)
  return visitor.submit('.office__form', fields)
}

async function remove(visitor, path) {
  await visitor.get(`${ADMIN}/${path}/edit`)
  return visitor.submit('.event-deletion button')
}

const fileOf = (content) => new File([JSON.stringify(content)], 'events.json')

test.group('Events in the back office', () => {
  test('an editor builds an event, previews the draft and publishes it', async ({ assert }) => {
    const { entries } = await createContest()
    const editor = await staffVisitor('editor')
    await fill(editor, 'lists/venues/create', { key: 'hall', name: '月見ホール', city: 'Tokyo' })
    await fill(editor, 'lists/groups/create', { key: 'ten', name: '十人', imageColor: 'b8934a' })
    await fill(editor, 'lists/people/create', {
      key: 'her',
      name: 'エマ',
      candidateId: entries[1].candidateId,
    })
    await fill(editor, 'create', {
      'key': 'final',
      'title': '決勝',
      'ticketTypes[1][name]': 'S席',
      'ticketTypes[1][faceValue]': '¥9,900',
    })
    await fill(editor, 'final/sessions/create', {
      'startAt': '2026/5/1 18:00',
      'venueKey': 'hall',
      'headlines[0][pick]': 'group:ten',
      'casts[2][personKey]': 'her',
      'casts[2][groupKey]': 'ten',
    })
    await fill(editor, 'final/timeline/create', {
      title: '発売',
      startsAt: '2026-04-20',
      allDay: '1',
    })

    assert.equal((await api('events/final')).status, 404)
    assert.include((await editor.get(`${ADMIN}/final/preview`)).text, 'preview of a draft')
    assert.deepEqual((await editor.get(`${ADMIN}?status=draft&q=決`)).textsOf('tbody th'), ['決勝'])

    await fill(editor, 'final/edit', { status: 'published' })
    const { card, ticketTypes } = (await api('event-profiles/final')).data
    assert.deepEqual(ticketTypes, [{ name: 'S席', faceValue: 9900, currency: 'JPY' }])
    assert.include(card.participants.headline[0], { key: 'ten', imageColor: '#B8934A' })
    assert.include(card.timeline.next, { title: '発売', allDay: true })
    const { participants } = (await api('events/final/sessions/session-1/profile')).data
    assert.deepEqual(
      participants.casts.map(({ person }) => person.candidateId),
      [entries[1].candidateId]
    )

    const logged = await rows(
      `select action from changes where actor_name = 'editor@example.com' order by id`
    )
    assert.deepEqual(
      logged.map(({ action }) => action),
      [
        'venue.create',
        'group.create',
        'person.create',
        'event.create',
        ...Array(3).fill('event.update'),
      ]
    )
  })

  test('saving any form untouched changes nothing, even with lists too long for a menu', async ({
    assert,
  }) => {
    const owner = await staffVisitor()
    const crowd = Array.from({ length: 301 }, (_, n) => ({ key: `p${n}`, name: `Person ${n}` }))
    for (const people of [LISTINGS.people, crowd]) {
      await storeEvents([SHOW], { ...LISTINGS, people })
      const logged = await count('changes')
      for (const path of [
        'show',
        'show/sessions/s1',
        'show/timeline/t',
        'lists/groups/finalists',
        'lists/people/host',
      ]) {
        assert.equal((await fill(owner, `${path}/edit`)).notice, 'Saved.', path)
      }
      assert.equal(await count('changes'), logged)
    }
  })

  test('a refused form keeps what was typed, with the error beside its field', async ({
    assert,
  }) => {
    await storeEvents([SHOW, anEvent('a-b')])
    const owner = await staffVisitor()
    const before = await exported()
    for (const [path, fields, id] of [
      ['create', { key: 'show', title: 'Again' }, 'key'],
      ['create', { key: 'a_b', title: 'Alike' }, 'key'],
      ['show/edit', { 'ticketTypes[3][faceValue]': '100' }, 'ticketTypes-3-name'],
      ['show/sessions/create', { key: 's1', startAt: '2026-05-02 18:00' }, 'key'],
      ['show/sessions/s1/edit', { endAt: '2026-05-01 17:00' }, 'endAt'],
      ['show/timeline/t/edit', { startsAt: 'soon' }, 'startsAt'],
      ['lists/venues/create', { key: 'hall', name: 'Again' }, 'key'],
      ['lists/groups/quartet/edit', { imageColor: 'gold' }, 'imageColor'],
    ]) {
      const page = await fill(owner, path, fields)
      assert.isNotEmpty(page.textOf(`#${id}-error`), path)
      for (const [name, value] of Object.entries(fields))
        assert.equal(page.$(`[name="${name}"]`).val(), value)
    }
    assert.isNotEmpty(
      (await fill(owner, 'lists/people/host/edit', { candidateId: '77' })).textOf(
        '#candidateId-error'
      )
    )
    assert.deepEqual(await exported(), before)
  })

  test('the second of two editors is told before she overwrites the first', async ({ assert }) => {
    await storeEvents([SHOW])
    const [first, second] = [await staffVisitor('editor'), await staffVisitor('editor')]
    for (const [path, field] of [
      ['show', 'title'],
      ['show/sessions/s1', 'name'],
      ['lists/venues/hall', 'name'],
    ]) {
      await second.get(`${ADMIN}/${path}/edit`)
      await fill(first, `${path}/edit`, { [field]: 'First' })
      assert.include(
        (await second.submit('.office__form', { [field]: 'Second' })).notice,
        'Someone else'
      )
      assert.equal((await second.submit('.office__form')).notice, 'Saved.')
    }
    assert.notInclude(JSON.stringify(await exported()), 'First')
  })

  test('deleting is logged, and not offered for a venue while a session names it', async ({
    assert,
  }) => {
    await storeEvents([SHOW])
    const owner = await staffVisitor()
    for (const path of ['venues/hall', 'people/host', 'groups/finalists']) {
      const page = await owner.get(`${ADMIN}/lists/${path}/edit`)
      assert.deepEqual(
        [page.textsOf('#named-by li'), page.$('.event-deletion').length],
        [[SHOW.title], 0]
      )
    }
    await owner.get(`${ADMIN}/lists/venues/west/edit`)
    await storeEvents([anEvent('late', [{ startAt: '2026-06-01', venueKey: 'west' }])])
    assert.include((await owner.submit('.event-deletion button')).notice, 'cannot be deleted')

    await remove(owner, 'show/sessions/s1')
    assert.equal((await remove(owner, 'lists/venues/hall')).notice, 'Deleted.')
    assert.isEmpty((await api('event-cards', { anchorAt: '2026-05-01 19:00' })).data.current)

    await remove(owner, 'show')
    assert.equal(await count('event_timeline_items'), 0)
    const [{ before }] = await rows(`select before from changes where action = 'event.delete'`)
    assert.equal(before.timeline[0].title, 'T')
  })

  test('moving a session takes its doors and end along, and one can be cancelled', async ({
    assert,
  }) => {
    const times = {
      openAt: '2026-05-01 17:00',
      startAt: '2026-05-01 22:00',
      endAt: '2026-05-02 01:00',
    }
    await storeEvents([anEvent('show', [times])])
    await fill(await staffVisitor(), 'show/sessions/s1/edit', {
      startAt: '2026-06-21 22:00',
      cancelled: '1',
    })
    assert.include((await exported()).events[0].sessions[0], {
      openAt: '2026-06-21T17:00:00+09:00',
      endAt: '2026-06-22T01:00:00+09:00',
      cancelled: true,
    })
  })

  test('a pageant’s programme needs no keys, and casts the candidates at once', async ({
    assert,
  }) => {
    const { entries } = await createContest()
    const [first, second, ...rest] = entries.map(({ candidateId }) => candidateId)
    await rows(`update candidates set name_en = 'Emma' where id = ${second}`)
    await rows(`update entries set withdrawn_at = now() where candidate_id = ${first}`)
    const editor = await staffVisitor('editor')
    for (const name of ['月見ホール', '別館']) await fill(editor, 'lists/venues/create', { name })
    assert.equal(await count('venues'), 2)
    const key = (await fill(editor, 'create', { title: '決勝', status: 'published' })).path
      .split('/')
      .at(-2)
    const castOf = async (session) => {
      const { data } = await api(`events/${key}/sessions/session-${session}/profile`)
      return data.participants.casts.map(({ person }) => person.candidateId)
    }

    assert.notMatch(
      (await editor.get(`${ADMIN}/${key}/sessions/create`)).textOf('.office__form'),
      /Project|Headline/
    )
    await editor.submit('.office__form', { startAt: '2026-05-01 13:00', everyCandidate: '1' })
    assert.deepEqual(await castOf(1), [second, ...rest])
    await fill(editor, `${key}/sessions/create`, {
      startAt: '2026-05-01 18:00',
      [`candidates[id${second}]`]: null,
    })
    assert.deepEqual(await castOf(2), rest)
    assert.equal(await count('people'), entries.length - 1)
    assert.include(
      (await editor.get(`/candidates/${second}`)).textOf('.event-card [data-when]'),
      '13:00'
    )

    for (const path of [
      `/en/events/${key}`,
      `${ADMIN}/lists/people`,
      `${ADMIN}/${key}/sessions/session-1/edit`,
    ]) {
      assert.include((await editor.get(path)).text, 'Emma', path)
    }
    await rows(`delete from entries where candidate_id = ${second}`)
    assert.include((await editor.submit('.office__form')).notice, 'candidates have changed')
  })

  test('an import removes only what its preview showed', async ({ assert }) => {
    await storeEvents([SHOW])
    const editor = await staffVisitor('editor')
    const without = (...lists) =>
      fileOf({ events: [{ ...SHOW, ...Object.fromEntries(lists.map((it) => [it, []])) }] })

    const preview = await fill(editor, 'import', { file: without('timeline'), dryRun: null })
    assert.match(preview.textOf('#report'), /nothing was saved.*events\[show\]\.timeline\[t\]/)
    const file = without('timeline', 'sessions')
    assert.include(
      (await editor.submit('.office__form', { file })).textOf('#report'),
      'removes 2 stored'
    )
    assert.equal(await count('event_timeline_items'), 1)

    assert.equal((await editor.submit('.office__form', { file }, { follow: false })).status, 302)
    assert.equal(await count('event_timeline_items'), 0)
  })

  test('a file is checked, imported and exported', async ({ assert }) => {
    const editor = await staffVisitor('editor')
    const file = fileOf({ ...LISTINGS, events: [SHOW] })
    assert.include((await fill(editor, 'import', { file: null })).notice, 'Choose a file')
    assert.include(
      (await fill(editor, 'import', { file: new File(['{'], 'a.json') })).notice,
      'not valid JSON'
    )
    assert.include(
      (await fill(editor, 'import', { file: fileOf({ events: [SHOW] }), dryRun: null })).textOf(
        '#report'
      ),
      'events[0].sessions[0].venueKey'
    )
    assert.include((await fill(editor, 'import', { file })).textOf('#report'), 'nothing was saved')
    assert.equal(await count('events'), 0)

    assert.include(
      (await editor.submit('.office__form', { file })).textOf('#report'),
      'was imported'
    )
    const download = await (await staffVisitor('auditor')).get(`${ADMIN}/export`)
    assert.equal(download.json.events[0].title, SHOW.title)
    assert.deepEqual(download.json, await exported())
  })
})
