import { mkdtemp, readFile, rm, truncate, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text as textOf } from 'node:stream/consumers'
import iconv from 'iconv-lite'
import { test } from '@japa/runner'
import { seedDemoProgramme } from '#database/demo/programme'
import { EntryFactory } from '#database/factories/entry_factory'
import { appearancesOf } from '#queries/catalogue/featured_events'
import { exportInParts } from '#services/catalogue/catalogue_export'
import { runCommand } from '#tests/support/ace'
import { anEvent, api, exported, importFile, LISTINGS, storeEvents } from '#tests/support/catalogue'
import { travel } from '#tests/support/clock'
import { createContest, TESTER } from '#tests/support/contest'
import { count, rows } from '#tests/support/database'
import { needsRealServer } from '#tests/support/requirements'

const SESSION = {
  name: '昼の部',
  openAt: '2026-05-01T12:00:00+09:00',
  startAt: '2026-05-01T13:00:00+09:00',
  venueKey: 'hall',
  headlines: [
    { kind: 'person', key: 'host' },
    { kind: 'project', key: 'pageant' },
  ],
  casts: [{ personKey: 'host' }, { projectKey: 'pageant', groupKey: 'finalists' }],
}
const SHOW = anEvent('show', [SESSION], {
  type: 'fan_meeting',
  title: 'お披露目会 "春" \\ ?',
  ticketTypes: [
    { name: 'S席', faceValue: 9900, currency: 'JPY' },
    { name: 'Online', faceValue: 19.5, currency: 'USD' },
  ],
  timeline: [
    {
      key: 'lottery',
      title: '抽選',
      startsAt: '2026-03-03T00:00:00+09:00',
      endsAt: '2026-03-05T23:59:59+09:00',
      allDay: true,
      displayOrder: 10,
    },
  ],
})

async function fileHolding(content, cleanup) {
  const folder = await mkdtemp(join(tmpdir(), 'catalogue-'))
  cleanup(() => rm(folder, { recursive: true }))
  await writeFile(join(folder, 'events.json'), content)
  return join(folder, 'events.json')
}

test.group('Importing a catalogue', () => {
  test('an export gives back what was imported, and importing that changes nothing', async ({
    assert,
    cleanup,
  }) => {
    await createContest()
    const people = [{ key: 'arisa', name: 'アリサ', entryNumber: 1 }, ...LISTINGS.people]
    await storeEvents([SHOW, anEvent('hidden', [], { status: 'draft' })], { ...LISTINGS, people })
    const state = () =>
      Promise.all(
        ['events', 'event_sessions', 'people', 'changes'].map((table) =>
          rows(`select * from ${table}`)
        )
      )
    const before = await state()

    const { stdout } = await runCommand('events:export')
    assert.deepEqual(JSON.parse(stdout).events[1], SHOW)
    assert.deepEqual(JSON.parse(stdout).people, people)

    travel({ days: 1 })
    const again = await runCommand('events:import', await fileHolding(stdout, cleanup))
    assert.include(again.stdout, 'events: 0 created, 0 updated, 2 unchanged')
    assert.deepEqual(await state(), before)
  })

  test('an export leaves out what an import fills in, but no text that looks like it', async ({
    assert,
  }) => {
    const timeline = [{ key: 't', title: ',"allDay":false}', startsAt: SESSION.startAt }]
    const event = anEvent('plain', [SESSION.startAt], { ticketTypes: [], timeline })
    await storeEvents([event])
    assert.deepEqual((await exported()).events, [event])
  })

  test('a catalogue too large for one file exports as several that rebuild it', async ({
    assert,
  }) => {
    await storeEvents(['a', 'b', 'c', 'd'].map((key) => ({ ...SHOW, key })))
    const whole = await exported()
    const files = []
    for await (const part of exportInParts(1200)) files.push(await textOf(part))
    assert.isAbove(files.length, 3)

    await rows('truncate events, projects, groups, people, venues cascade')
    for (const file of files) {
      assert.isAtMost(Buffer.byteLength(file), 1200)
      assert.isTrue((await importFile(file)).isSaved)
    }
    assert.deepEqual(await exported(), whole)
  })

  test('--split writes the files to a folder that holds nothing else', async ({
    assert,
    cleanup,
  }) => {
    await storeEvents([SHOW])
    const folder = `${await fileHolding('', cleanup)}.parts`
    const { stdout } = await runCommand('events:export', '--split', folder)
    assert.deepEqual(JSON.parse(await readFile(stdout, 'utf8')), await exported())

    const again = await runCommand('events:export', '--split', folder)
    assert.equal(again.exitCode, 1)
    assert.include(again.stderr, 'empty folder')
  })

  test('a large import logs many rows to a line, with every old and new value', async ({
    assert,
  }) => {
    const titled = (word) =>
      Array.from({ length: 500 }, (_, n) => anEvent(`e${n}`, [], { title: `${word} ${n}` }))
    await storeEvents(titled('Old').slice(0, 300), {})
    await storeEvents(titled('New'), {})

    const lines = await rows('select * from changes order by id')
    assert.deepEqual(
      lines.map(({ action, subject_id: subject }) => `${action} ${subject}`),
      ['event.create e0 (+299)', 'event.update e0 (+299)', 'event.create e300 (+199)']
    )
    assert.deepEqual(
      [lines[1].before.rows[299], lines[1].after.rows[299]],
      ['Old', 'New'].map((word) => ({ key: 'e299', title: `${word} 299` }))
    )
  })

  test('importing again updates by key, and logs what changed', async ({ assert }) => {
    await storeEvents([
      anEvent('show', ['2026-05-01', '2026-05-02', '2026-05-03'], { subtitle: 'Old' }),
    ])
    travel({ hours: 1 })
    await storeEvents([anEvent('show', ['2026-05-01', '2026-05-09'])])

    const { card, schedule } = (await api('event-profiles/show')).data
    assert.include(card.event, {
      subtitle: '',
      createdAt: '2026-04-10T12:00:00+09:00',
      updatedAt: '2026-04-10T13:00:00+09:00',
    })
    assert.deepEqual(
      schedule.sessions.map(({ createdAt, updatedAt }) =>
        [createdAt, updatedAt].map((it) => it.slice(11, 13))
      ),
      [
        ['12', '12'],
        ['12', '13'],
      ]
    )
    assert.lengthOf((await api('event-cards', { anchorAt: '2026-05-08' })).data.current, 1)

    const [{ before, after }] = await rows(`select * from changes where action = 'event.update'`)
    assert.deepEqual([before.subtitle, after.subtitle], ['Old', null])
    assert.deepEqual(
      before.sessions.map(({ key }) => key),
      ['s2', 's3']
    )
    assert.equal(after.sessions[0].startAt, '2026-05-09T00:00:00+09:00')
  })

  test('a list that is left out stays, and an empty one empties', async ({ assert }) => {
    await storeEvents([SHOW])
    const { sessions, timeline, ticketTypes, ...fields } = SHOW
    await storeEvents([{ ...fields, timeline: [] }], {})
    assert.deepEqual((await exported()).events, [{ ...SHOW, timeline: [] }])
  })

  test('an entry number links a candidate; no number or a wrong one keeps the link', async ({
    assert,
  }) => {
    const { entries } = await createContest()
    const linking = (entryNumber) =>
      importFile({ people: [{ key: 'her', name: 'エマ', entryNumber }] })
    await linking(2)
    await linking(undefined)
    const { warnings, isSaved } = await linking(77)

    assert.isTrue(isSaved)
    assert.equal(warnings[0].path, 'people[0].entryNumber')
    assert.equal(await count('people', { candidate_id: entries[1].candidateId }), 1)
  })

  test('a file as people type or save it gives the same catalogue', async ({ assert }) => {
    await storeEvents([SHOW])
    const { startAt, openAt, ...session } = SESSION
    const typed = {
      ...SHOW,
      key: ' ｓｈｏｗ ',
      type: 'Fan meeting',
      status: 'PUBLISHED',
      subtitle: '',
      officialUrl: null,
      ticketTypes: [
        { name: 'S席', faceValue: '９，９００円' },
        {},
        { name: 'Online', faceValue: '19.50', currency: 'usd' },
      ],
      timeline: [
        {
          key: 'lottery',
          title: '抽選',
          startsAt: '2026/3/3',
          endsAt: '2026年3月5日',
          allDay: 'TRUE',
          displayOrder: '１０',
        },
      ],
      sessions: [
        null,
        { ...session, key: 's1', open_at: '2026-05-01T03:00:00.000Z', StartAt: '2026-05-01 13:00' },
      ],
    }
    const text = JSON.stringify({ events: [typed] }, null, 2).replaceAll('\n', '\r\n')
    for (const bytes of [
      Buffer.from(`\uFEFF${text}`),
      Buffer.from(`\uFEFF${text}`, 'utf16le'),
      iconv.encode(text, 'cp932'),
    ]) {
      const { counts, problems, warnings } = await importFile(bytes)
      assert.deepEqual(
        [counts.events, problems, warnings],
        [{ created: 0, updated: 0, unchanged: 1 }, [], []]
      )
    }
  })

  test('each problem is given with its path, and nothing is saved', async ({ assert }) => {
    const inSession = (fields) => ({ sessions: [{ ...SESSION, key: 's1', ...fields }] })
    for (const [path, fields] of [
      ['key', { key: 'two words' }],
      ['key', { key: 'good-one' }],
      ['key', { key: 'good_one' }],
      ['type', { type: 'opera' }],
      [
        'sessions[0].headlines[0].kind',
        inSession({ headlines: [{ kind: { toString: 1 }, key: 'host' }] }),
      ],
      ['title', { title: ' ' }],
      ['title', { title: 'a\u0000b' }],
      ['officialUrl', { officialUrl: 'javascript:alert(1)' }],
      ['sessions', { sessions: 'soon' }],
      ['ticketTypes[0].faceValue', { ticketTypes: [{ name: 'A', faceValue: -1 }] }],
      ['ticketTypes[0].faceValue', { ticketTypes: [{ name: 'A', faceValue: '9.900' }] }],
      [
        'timeline[0].endsAt',
        { timeline: [{ key: 't', title: 'T', startsAt: '2026-05-02', endsAt: '2026-05-01' }] },
      ],
      ['sessions[0].startAt', inSession({ startAt: '01/05/2026' })],
      ['sessions[0].openAt', inSession({ openAt: '2026-05-01 13:01' })],
      ['sessions[0].endAt', inSession({ endAt: '2026-05-01 13:00' })],
      ['sessions[0].venueKey', inSession({ venueKey: 'nowhere' })],
      ['sessions[0].casts[1].groupKey', inSession({ casts: [{}, { groupKey: 'host' }] })],
      [
        'sessions[0].headlines[0].key',
        inSession({ headlines: [{ kind: 'person', key: 'quartet' }] }),
      ],
      [
        'sessions[0].headlines[0].kind',
        inSession({ headlines: [{ kind: 'constructor', key: 'host' }] }),
      ],
      ['sessions[1].key', { sessions: ['a', 'a'].map((key) => ({ ...SESSION, key })) }],
      ['sessions[1].key', { sessions: ['a-b', 'a_b'].map((key) => ({ ...SESSION, key })) }],
      ['sessions[0].key', { key: 'good', ...inSession({ key: 'one-s1' }) }],
    ]) {
      const events = [anEvent('good-one', ['2026-05-01']), { ...SHOW, ...fields }]
      const { problems } = await importFile({ ...LISTINGS, events })
      assert.deepEqual(
        problems.map((it) => it.path),
        [`events[1].${path}`]
      )
    }
    for (const imageUrl of ['//example.com/a.png', 'data:image/png,x', 'logo.png']) {
      const { problems } = await importFile({ groups: [{ key: 'g', name: 'G', imageUrl }] })
      assert.equal(problems[0].path, 'groups[0].imageUrl')
    }
    assert.deepEqual(
      [await count('events'), await count('venues'), await count('changes')],
      [0, 0, 0]
    )
  })

  test('a problem after the first thousand events undoes them all', async ({ assert }) => {
    const events = Array.from({ length: 1001 }, (_, n) => anEvent(`e${n}`))
    const { problems } = await importFile({ events: [...events, anEvent('e0')] })
    assert.deepEqual(problems, [
      { path: 'events[1001].key', message: 'The key e0 is also used by events[0].' },
    ])
    assert.equal(await count('events'), 0)

    await storeEvents(events)
    assert.lengthOf((await exported()).events, 1001)
  })

  test('a field that the format lacks is a warning, once', async ({ assert }) => {
    const { warnings } = await storeEvents(
      ['a', 'b'].map((key) => anEvent(key, [{ startAt: '2026-05-01', venue: 'hall' }]))
    )
    assert.deepEqual(
      warnings.map(({ path }) => path),
      ['events[0].sessions[0].venue']
    )
  })

  test('a dry run says what would change and saves nothing', async ({ assert, cleanup }) => {
    const file = await fileHolding(JSON.stringify({ ...LISTINGS, events: [SHOW] }), cleanup)
    const { exitCode, stdout } = await runCommand('events:import', file, '--dry-run')
    assert.equal(exitCode, 0)
    assert.include(stdout, 'events: 1 created')
    assert.equal(await count('events'), 0)
  })

  test('the command fails with the cause', async ({ assert, cleanup }) => {
    const huge = await fileHolding('', cleanup)
    await truncate(huge, 50 * 1024 * 1024 + 1)
    for (const [file, cause] of [
      [huge, '50 MB'],
      [`${huge}.gone`, 'no such file'],
      [await fileHolding('', cleanup), 'not valid JSON'],
      [await fileHolding('{\n"events": [],\n}', cleanup), 'line 2, column 13'],
      [await fileHolding('[]', cleanup), 'none of the lists'],
      [await fileHolding('null', cleanup), 'none of the lists'],
      [await fileHolding('{"data": []}', cleanup), 'none of the lists'],
      [await fileHolding('{"events": [{"key": "a"}]}', cleanup), 'events[0].title'],
    ]) {
      const { exitCode, stderr } = await runCommand('events:import', file)
      assert.equal(exitCode, 1)
      assert.include(stderr, cause)
    }
  })

  test('the demo programme casts the demo candidates, and can be added twice', async ({
    assert,
  }) => {
    const { candidateId } = await EntryFactory.merge({ number: 101 })
      .with('period')
      .with('candidate')
      .create()
    await seedDemoProgramme(TESTER)
    const logged = await count('changes')
    await seedDemoProgramme(TESTER)

    const { before, current, after } = (await api('event-cards')).data
    assert.deepEqual([before.length, current.length, after.length], [1, 1, 4])
    assert.lengthOf(await appearancesOf(candidateId), 4)
    assert.equal(await count('changes'), logged)
  })
})

test.group('Imports at the same time', (group) => {
  group.tap(needsRealServer)

  test('take turns', async ({ assert }) => {
    const reports = await Promise.all([1, 2, 3].map(() => storeEvents([SHOW])))
    assert.deepEqual(reports.map(({ counts }) => counts.events.created).sort(), [0, 0, 1])
  })
})
