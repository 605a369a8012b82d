import { test } from '@japa/runner'
import i18nManager from '@adonisjs/i18n/services/main'
import { anEvent, exported, importFile, LISTINGS, storeEvents } from '#tests/support/catalogue'

const SESSION = {
  key: 's1',
  startAt: '2026-05-01 18:00',
  venueKey: 'hall',
  casts: [{ personKey: 'host' }],
}
const TICKET = { name: 'Web', faceValue: 20, currency: 'USD' }
const SHOW = anEvent('show', [SESSION], { subtitle: '春', ticketTypes: [TICKET] })

const renamed = ({ ...row }, from, to) => {
  row[to] = row[from]
  delete row[from]
  return row
}

const withSessions = (...sessions) => ({ events: [{ ...anEvent('show'), sessions }] })

test.group('Mistakes in a catalogue file', () => {
  test('a misspelt field that would lose a stored value is refused', async ({ assert }) => {
    await storeEvents([SHOW])
    const before = await exported()
    const event = (fields) => ({ events: [{ ...SHOW, ...fields }] })
    for (const [path, lost, file] of [
      [
        'events[0].sessions[0].venue',
        'hall',
        event({ sessions: [renamed(SESSION, 'venueKey', 'venue')] }),
      ],
      [
        'events[0].sessions[0].出演',
        'host',
        event({ sessions: [renamed(SESSION, 'casts', '出演')] }),
      ],
      [
        'events[0].sessions[0].casts[0].person',
        'host',
        event({ sessions: [{ ...SESSION, casts: [{ person: 'host' }] }] }),
      ],
      [
        'events[0].ticketTypes[0].curency',
        'USD',
        event({ ticketTypes: [renamed(TICKET, 'currency', 'curency')] }),
      ],
      ['events[0].subtitel', '春', { events: [renamed(SHOW, 'subtitle', 'subtitel')] }],
      ['venues[0].town', 'Tokyo', { venues: [renamed(LISTINGS.venues[0], 'city', 'town')] }],
    ]) {
      const { problems } = await importFile(file)
      assert.deepEqual(
        problems.map((it) => it.path),
        [path]
      )
      assert.include(problems[0].message, `(${lost}) would be lost`)
    }
    assert.deepEqual(await exported(), before)
    assert.isTrue((await importFile(event({ memo: 'ours', title: 'New', sessions: [] }))).isSaved)
  })

  test('the preview lists all that would be removed', async ({ assert }) => {
    await storeEvents([{ ...SHOW, sessions: [SESSION, { ...SESSION, key: 's2', name: '夜' }] }])
    const file = { events: [anEvent('show', [SESSION.startAt], { ticketTypes: [] })] }
    const { removals } = await importFile(file, { isDryRun: true })
    assert.sameMembers(
      removals.rows.map(({ path, value }) => `${path}: ${value}`),
      [
        'events[show].subtitle: 春',
        'events[show].ticketTypes[Web]: Web',
        'events[show].sessions[s1].venueKey: hall',
        'events[show].sessions[s1].casts: host',
        'events[show].sessions[s2]: 夜 2026-05-01T18:00:00+09:00',
      ]
    )
  })

  test('broken JSON is refused with its line, column and cause, in either language', async ({
    assert,
  }) => {
    for (const [line, column, cause] of [
      ['"events": [],', 13, 'comma is one too many'],
      ['"events": [{},,{}]', 15, 'comma is one too many'],
      ['"allDay": True', 11, '“True”'],
      [`'events': []`, 1, 'straight double quotes'],
      ['“events”: []', 1, 'straight double quotes'],
      ['"events":　[]', 10, 'full-width'],
      ['"events": [] "venues": []', 14, 'comma or a closing bracket'],
      ['// spring', 1, 'no comments'],
      ['"name": "open', 9, 'closing quote'],
    ]) {
      const refusal = await importFile(`{\r\n${line}\r\n}`).catch((error) => error)
      assert.include(refusal.message, `line 2, column ${column}:`, line)
      assert.include(refusal.message, cause)
      assert.include(refusal.messageIn(i18nManager.locale('ja')), `2行目の${column}文字目`)
    }
    await assert.rejects(() => importFile('['.repeat(100_000)), /not valid JSON/)
  })

  test('a session’s times are read as programmes write them', async ({ assert }) => {
    for (const [typed, expected] of [
      [{ startAt: '2027-03-05 25:00', openAt: '24:30' }, '03-06T00:30 03-06T01:00'],
      [{ startAt: '2027年3月5日(金) 午後6時', endAt: '20時半' }, '03-05T18:00 03-05T20:30'],
      [{ startAt: '2027年3月22日(月・祝) 22:00', endAt: '1:00' }, '03-22T22:00 03-23T01:00'],
      [{ startAt: '2027-03-05', endAt: '2027-03-07' }, '03-05T00:00 03-07T23:59'],
    ]) {
      await importFile(withSessions({ key: 'a', ...typed }))
      const { openAt, startAt, endAt } = (await exported()).events[0].sessions[0]
      const times = [openAt, startAt, endAt].flatMap((time) => time?.slice(5, 16) ?? [])
      assert.equal(times.join(' '), expected)
    }
  })

  test('times that cannot be meant are refused with the cause', async ({ assert }) => {
    for (const [field, typed, cause] of [
      ['openAt', '2026-03-11 17:00', 'more than 12 hours'],
      ['openAt', '2026-05-01', 'time of day'],
      ['openAt', '19:00', 'cannot open after'],
      ['endAt', '17:00', 'must be after'],
      ['startAt', '2026-05-01', 'time of day too'],
      ['startAt', '2026-02-30T18:00:00+09:00', 'no such day'],
      ['startAt', '2026年5月1日(月) 18時', 'day of the week'],
    ]) {
      const { problems } = await importFile(
        withSessions({ key: 'a', startAt: '2026-05-01 18:00', [field]: typed })
      )
      assert.deepEqual(
        problems.map(({ path }) => path),
        [`events[0].sessions[0].${field}`]
      )
      assert.include(problems[0].message, cause)
    }
  })

  test('a price must fit a real currency', async ({ assert }) => {
    const priced = (faceValue, currency) =>
      importFile({
        events: [anEvent('show', [], { ticketTypes: [{ name: 'A', faceValue, currency }] })],
      })
    for (const [field, ...ticket] of [
      ['faceValue', 1500.5],
      ['faceValue', 1500.5, 'yen'],
      ['faceValue', '10.5', 'krw'],
      ['currency', 1500, 'JYP'],
    ]) {
      assert.equal((await priced(...ticket)).problems[0].path, `events[0].ticketTypes[0].${field}`)
    }
    await priced('1500.00', 'yen')
    assert.deepEqual((await exported()).events[0].ticketTypes, [
      { name: 'A', faceValue: 1500, currency: 'JPY' },
    ])
  })

  test('blank rows count in the place of a problem', async ({ assert }) => {
    for (const keys of [
      ['a', 'a'],
      ['a-b', 'a_b'],
    ]) {
      const [first, second] = keys.map((key) => ({ key, startAt: SESSION.startAt }))
      const { problems } = await importFile(withSessions({}, first, null, { key: ' ' }, second))
      assert.equal(problems[0].path, 'events[0].sessions[4].key')
    }
  })
})
