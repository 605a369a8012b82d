import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { test } from '@japa/runner'
import i18nManager from '@adonisjs/i18n/services/main'
import { EntryFactory } from '#database/factories/entry_factory'
import { PurchaseFactory } from '#database/factories/purchase_factory'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import Change from '#models/change'
import VotingPeriod from '#models/voting_period'
import CandidateExport from '#services/candidates/candidate_export'
import CandidateImport from '#services/candidates/candidate_import'
import { entrantsOf } from '#services/candidates/entrants'
import { now } from '#support/time/clock'
import { runCommand } from '#tests/support/ace'
import {
  addPhoto,
  colourAt,
  folderOf,
  HEIC,
  importSheet,
  jpeg,
  profilesIn,
} from '#tests/support/candidates'
import { travelTo } from '#tests/support/clock'
import { castFreeVotes, createContest, TESTER } from '#tests/support/contest'
import { count, rows, statementsOf } from '#tests/support/database'

const prepare = (sheet, period, options) =>
  CandidateImport.prepare(Buffer.from(sheet), period, {
    i18n: i18nManager.locale('en'),
    ...options,
  })

async function listed(period) {
  const profiles = await profilesIn(period)
  return profiles.map(({ number, name }) => `${number} ${name}`)
}

const everything = () =>
  Promise.all(
    ['candidates', 'entries', 'candidate_images', 'changes'].map((table) =>
      rows(`select * from ${table} order by id`)
    )
  )

async function coloursOf(number) {
  const images = await rows(
    'select content from candidate_images join entries using (candidate_id) where number = ? order by position',
    [number]
  )
  return Promise.all(images.map(({ content }) => colourAt(content)))
}

test.group('candidates:import', () => {
  test('new candidates are listed in row order, before those numbered from 101', async ({
    assert,
  }) => {
    const period = await VotingPeriodFactory.create()
    await EntryFactory.merge({ period, number: 101 })
      .with('candidate', 1, (her) => her.merge({ name: 'デモ' }))
      .create()
    const { stdout } = await importSheet('No,Name\n9,蘭\n3,葵\n')
    await importSheet('No,Name\n1,凛\n')

    assert.equal(stdout, '+ No. 9 蘭\n+ No. 3 葵\n2 added, 0 changed, 0 unchanged, 0 new photos.')
    assert.deepEqual(await listed(period), ['9 蘭', '3 葵', '1 凛', '101 デモ'])

    await importSheet('No,表示順\n9,200\n3,\n')
    assert.deepEqual(await listed(period), ['3 葵', '1 凛', '101 デモ', '9 蘭'])
  })

  test('a sheet that is sorted again, or gains a row, is listed in its new order', async ({
    assert,
  }) => {
    const period = await VotingPeriodFactory.create()
    await EntryFactory.merge({ period, number: 101 })
      .with('candidate', 1, (her) => her.merge({ name: 'デモ' }))
      .create()
    await importSheet('No,Name\n1,蘭\n2,葵\n3,凛\n')
    const sorted = 'No,Name\n3,凛\n4,澪\n1,蘭\n2,葵\n'
    await importSheet(sorted)
    assert.deepEqual(await listed(period), ['3 凛', '4 澪', '1 蘭', '2 葵', '101 デモ'])
    assert.include((await importSheet(sorted)).stdout, '0 changed, 4 unchanged')
  })

  test('candidates who share a display order can be put in row order', async ({ assert }) => {
    const period = await VotingPeriodFactory.create()
    await importSheet('No,Name,Order\n1,蘭,5\n2,葵,5\n')
    await importSheet('No\n2\n1\n')
    assert.deepEqual(await listed(period), ['2 葵', '1 蘭'])
  })

  test('a few corrections in any order move no one, and say so once', async ({ assert }) => {
    const { period } = await createContest(['蘭', '葵', '凛'])
    const { stdout } = await importSheet('No,Age\n3,20\n1,21\n', '--json')
    assert.deepEqual(await listed(period), ['1 蘭', '2 葵', '3 凛'])
    assert.lengthOf(JSON.parse(stdout).warnings, 1)
    assert.include(stdout, 'The order of the rows is not used')
  })

  test('a name that is already entered under another number is a warning', async ({ assert }) => {
    await createContest(['蘭', '葵'])
    const { stderr } = await importSheet('No,Name\n2,葵\n11,蘭\n')
    assert.deepEqual(stderr.match(/(?<=Warning: ).*?name\./g), [
      'Row 3 gives “蘭” the number 11, but entry 1 already has that name.',
    ])
  })

  test('an empty cell clears a field, and a missing column leaves it alone', async ({ assert }) => {
    const period = await VotingPeriodFactory.create()
    const { candidateId } = await EntryFactory.merge({ period, number: 1 })
      .with('candidate', 1, (her) =>
        her.merge({ name: '蘭', age: 20, dream: '歌', hobbies: ['茶'], motto: '和' })
      )
      .create()
    const { stdout } = await importSheet('番号,年齢,夢,趣味,血液型\n1,21,,,A\n')

    const [profile] = await profilesIn(period)
    assert.deepInclude(profile, { name: '蘭', age: 21, dream: null, hobbies: [], motto: '和' })
    assert.include(stdout, 'age: 20 → 21')
    const change = await Change.findByOrFail({ subjectId: candidateId })
    assert.deepInclude(change.$attributes, {
      actorName: 'candidates:import',
      before: { age: 20, dream: '歌', hobbies: ['茶'] },
      after: { age: 21, dream: null, hobbies: [] },
    })
  })

  test('an unknown column is named in a warning', async ({ assert }) => {
    await VotingPeriodFactory.create()
    const { stderr } = await importSheet('表示名,血液型\n蘭,A\n')
    assert.include(stderr, 'Warning: Column B (血液型) is not a known field')
  })

  test('lists split at line breaks and 、, but not in a line with a bullet', async ({ assert }) => {
    const period = await VotingPeriodFactory.create()
    await importSheet('表示名,趣味\n蘭,"茶道、弓道\n\n読書\n・歌、踊り"\n')
    const [{ hobbies }] = await profilesIn(period)
    assert.deepEqual(hobbies, ['茶道', '弓道', '読書', '歌、踊り'])
  })

  test('a row with no number is matched by name, or gets a free number', async ({ assert }) => {
    const { period } = await createContest(['白石 結衣'])
    const sheet = 'No,Name,Age\n,葵,19\n,白石　結衣,30\n2,凛,22\n'
    await importSheet(sheet)
    const { stdout } = await importSheet(sheet)
    assert.deepEqual(await listed(period), ['3 葵', '1 白石　結衣', '2 凛'])
    assert.include(stdout, '0 added, 0 changed, 3 unchanged')
  })

  test('every problem is named by row and column, and nothing is saved', async ({ assert }) => {
    const { period } = await createContest(['ユイ', 'ユイ'])
    const before = await everything()
    const { exitCode, stderr } = await importSheet(
      [
        '一覧',
        '番号,表示名,年齢,身長,SNS,夢',
        '7,蘭,,,,"二行の\n夢"',
        '8,葵,二十,16.8,javascript:alert(1)',
        '',
        '7,凛',
        '9, ,20',
        ',ユイ',
        ',澪',
        '10,澪',
        '1.5,楓,,,,a\bb',
      ].join('\n')
    )

    assert.equal(exitCode, 1)
    assert.deepEqual(stderr.split('\n').slice(1), [
      'Row 4, column C (年齢): This must be a whole number. It is “二十”.',
      'Row 4, column D (身長): This must be between 50 and 250. It is “16.8”.',
      'Row 4, column E (SNS): This must be an address that begins with https://, or a handle such as @name under Instagram, X, TikTok, YouTube or Facebook. It is “javascript:alert(1)”.',
      'Row 6, column A (番号): Entry number 7 is in both row 3 and row 6.',
      'Row 7, column B (表示名): A name is required.',
      'Row 8, column B (表示名): More than one candidate is called “ユイ”. Give her entry number.',
      'Row 9, column B (表示名): “澪” is also in row 10. If they are two people, give each an entry number.',
      'Row 11, column F (夢): This holds a control character. It is “a b”.',
      'Row 11, column A (番号): This must be a whole number. It is “1.5”.',
    ])
    assert.deepEqual(await everything(), before)
    assert.lengthOf(await listed(period), 2)
  })

  test('an entry with votes or purchases is not renamed; one without is', async ({ assert }) => {
    const { period, entries } = await createContest(['蘭', '葵', '凛'])
    await castFreeVotes(entries[0])
    await PurchaseFactory.merge({ entry: entries[1] }).with('buyer').create()

    const { stderr } = await importSheet('No,Name\n1,葵\n2,凛\n3,澪\n')
    assert.match(stderr, /Row 2, column B \(Name\): Entry 1 is “蘭”.*rename her “葵”/)
    assert.match(stderr, /Row 3, column B \(Name\): Entry 2 is “葵”.*rename her “凛”/)
    assert.deepEqual(await listed(period), ['1 蘭', '2 葵', '3 凛'])

    await importSheet('No,Name\n1,蘭\n3,澪\n')
    assert.deepEqual(await listed(period), ['1 蘭', '2 葵', '3 澪'])
  })

  test('a first vote between the check and the save still stops a rename', async ({ assert }) => {
    const { period, entries } = await createContest(['蘭'])
    const prepared = await prepare('No,Name\n1,葵\n', period)
    await castFreeVotes(entries[0])
    await assert.rejects(() => prepared.save(TESTER), /would rename her/)
  })

  test('two imports at once add each candidate once', async ({ assert }) => {
    const period = await VotingPeriodFactory.create()
    const both = [
      await prepare('Name\n蘭\n', period),
      await prepare('Name\n蘭\n', await VotingPeriod.active()),
    ]
    const outcomes = await Promise.allSettled(both.map((prepared) => prepared.save(TESTER)))
    assert.deepEqual(outcomes.map(({ reason }) => reason?.messageKey).sort(), [
      'refusals.changed_since_shown',
      undefined,
    ])
    assert.equal(await count('candidates'), 1)
  })

  test('--dry-run shows the changes and saves none', async ({ assert }) => {
    await createContest(['蘭'])
    const before = await everything()
    const photos = await folderOf({ '2.jpg': jpeg() })
    const { stdout } = await importSheet(
      'No,Name,Age\n1,蘭,20\n2,葵,\n',
      '--dry-run',
      '--json',
      '--photos',
      photos
    )

    assert.deepInclude(JSON.parse(stdout), {
      saved: false,
      counts: { added: 1, returning: 0, changed: 1, unchanged: 0, photos: 1 },
    })
    assert.deepEqual(await everything(), before)
  })

  test('--period chooses another period, and a certified one takes no one new', async ({
    assert,
  }) => {
    const { period: active } = await createContest(['蘭'])
    const next = await VotingPeriodFactory.apply('draft').create()
    await importSheet('No,Name\n1,葵\n', '--period', `${next.id}`)
    assert.deepEqual([await listed(active), await listed(next)], [['1 蘭'], ['1 葵']])

    const past = await VotingPeriodFactory.apply('replaced').merge({ certifiedAt: now() }).create()
    const { stderr } = await importSheet('No,Name\n1,葵\n', '--period', `${past.id}`)
    assert.match(stderr, /Row 2, column A.*certified/)
  })

  test('a missing period, file or folder is one clear line', async ({ assert }) => {
    const failure = async (running) => {
      const { exitCode, stderr } = await running
      assert.equal(exitCode, 1)
      return stderr.split('\n').at(-1)
    }
    assert.match(await failure(importSheet('Name\n蘭')), /No voting period is active/)
    await VotingPeriodFactory.create()
    const empty = await folderOf()
    assert.match(await failure(importSheet('Name\n蘭', '--period', 'x')), /No period has the id x/)
    assert.match(await failure(runCommand('candidates:import', empty)), /missing or cannot be read/)
    assert.match(
      await failure(importSheet('Name\n蘭', '--photos', join(empty, 'none'))),
      /The folder .* is missing/
    )
    assert.match(
      await failure(runCommand('candidates:export', join(empty, 'a.pdf'))),
      /must end in \.csv or \.xlsx/
    )
    assert.match(
      await failure(runCommand('candidates:export', join(empty, 'none/a.csv'))),
      /cannot be written/
    )
  })

  test('a thousand rows take as many statements as one', async ({ assert }) => {
    const period = await VotingPeriodFactory.create()
    const sheetOf = (length, name) =>
      `No,Name\n${Array.from({ length }, (_, n) => `${n},${name}${n}`).join('\n')}`
    await importSheet(sheetOf(1, '蘭'))
    const few = await statementsOf(() => importSheet(sheetOf(2, '葵')))
    const many = await statementsOf(() => importSheet(sheetOf(1000, '凛')))
    assert.lengthOf(many, few.length)
    assert.lengthOf(await listed(period), 1000)
  })
})

test.group('candidates:import --photos', () => {
  test('photos go to their numbers in order, and importing twice changes nothing', async ({
    assert,
  }) => {
    await VotingPeriodFactory.create()
    const photos = await folderOf({
      '01.JPG': jpeg('red'),
      '2_10.jpg': jpeg('black'),
      '2_2.jpg': jpeg('blue'),
      '2_1.jpg': jpeg('red'),
      '3.jpg': jpeg(),
      'IMG_1.jpg': jpeg(),
      '._1.jpg': 'what macOS leaves',
      'LICENSE': 'text',
    })
    const first = await importSheet('No,Name\n1,蘭\n2,葵\n', '--photos', photos)
    assert.deepEqual([await coloursOf(1), await coloursOf(2)], [['red'], ['red', 'blue', 'black']])
    assert.include(first.stderr, 'Photo 4 of 4: 2_10.jpg')
    assert.deepEqual(first.stderr.match(/(?<=Warning: )\S+/g), ['3.jpg', 'IMG_1.jpg'])

    const before = await everything()
    travelTo('2026-04-11T12:00:00')
    const second = await importSheet('No,Name\n1,蘭\n2,葵\n', '--photos', photos)
    assert.equal(second.stdout, '0 added, 0 changed, 2 unchanged, 0 new photos.')
    assert.deepEqual(await everything(), before)
  })

  test('a new photo takes its place and removes none', async ({ assert }) => {
    const { entries } = await createContest(['蘭'])
    await addPhoto(entries[0].candidateId, jpeg('white'))
    await importSheet('No\n1\n', '--photos', await folderOf({ '1.jpg': jpeg('red') }))
    await importSheet('No\n1\n', '--photos', await folderOf({ '1_3.jpg': jpeg('blue') }))
    assert.deepEqual(await coloursOf(1), ['red', 'white', 'blue'])
  })

  test('a HEIC photo under either name stops the import, and the earlier photo stays', async ({
    assert,
  }) => {
    const { entries } = await createContest(['蘭'])
    await addPhoto(entries[0].candidateId)
    const before = await everything()
    const photos = await folderOf({ '1.heic': HEIC, '2_1.jpg': jpeg(), '2_2.jpg': HEIC })
    const { exitCode, stderr } = await importSheet('No,Name\n1,蘭\n2,葵\n', '--photos', photos)

    assert.equal(exitCode, 1)
    assert.match(stderr, /^1\.heic: This is a HEIC photo.*Save it as JPEG/m)
    assert.match(stderr, /^2_2\.jpg: This is a HEIC photo/m)
    assert.deepEqual(await everything(), before)
  })
})

test.group('candidates:export', () => {
  const AWKWARD = {
    name: '𠮷田 김민지 花子🌸',
    reading: "'=quoted",
    heightCm: 168.3,
    motto: '=HYPERLINK("https://example.com")',
    dream: '-1 <b>&amp;</b> _x0041_ %s',
    message: '一段落\n\n"二"段落',
    hobbies: ['歌、踊り'],
    hobbiesEn: ['・dot', '@home'],
    achievements: ['+1', '007'],
    socialLinks: ['https://example.com/a?b=1,2'],
  }

  test('prints CSV for Excel with nothing lost', async ({ assert }) => {
    await EntryFactory.merge({ number: 7 })
      .with('period')
      .with('candidate', 1, (her) => her.merge(AWKWARD))
      .create()
    const { stdout } = await runCommand('candidates:export')
    assert.match(stdout, /^\uFEFFエントリー番号,表示名,.*,表示順\r\n7,𠮷田 김민지 花子🌸,/)
    assert.include(stdout, `"'=HYPERLINK(`)
  })

  test('a round trip through {file} changes nothing, and copies everything')
    .with([
      { file: 'a.csv', flags: [] },
      { file: 'a.xlsx', flags: [] },
      { file: 'english.CSV', flags: ['--english'] },
    ])
    .run(async ({ assert }, { file, flags }) => {
      const { period } = await createContest(['蘭'])
      await EntryFactory.merge({ period, number: 0 })
        .with('candidate', 1, (her) => her.merge(AWKWARD))
        .create()
      const path = join(await folderOf(), file)
      await runCommand('candidates:export', path, ...flags)

      const before = await everything()
      const { stdout, stderr } = await importSheet(readFile(path))
      assert.equal(stdout, '0 added, 0 changed, 2 unchanged, 0 new photos.', stderr)
      assert.deepEqual(await everything(), before)

      const next = await VotingPeriodFactory.apply('draft').create()
      await runCommand('candidates:import', path, '--period', `${next.id}`)
      assert.deepEqual(await profilesIn(next), await profilesIn(period))
    })

  test('any profile survives a round trip', async ({ assert }) => {
    const period = await VotingPeriodFactory.create()
    const textOf = (units) =>
      fc.string({ unit: fc.constantFrom(...units), minLength: 1 }).map((it) => it.trim() || 'x')
    const units = [...'\'"=+-@,;|、・<&\\ 　あ1🌸']
    const line = textOf(units)
    const profiles = fc.record({
      name: line,
      message: textOf([...units, '\n', '\t']),
      hobbies: fc.array(line, { maxLength: 3 }),
    })
    for (const profile of await fc.sample(profiles, { seed: 7, numRuns: 60 }))
      await EntryFactory.merge({ period })
        .with('candidate', 1, (her) => her.merge(profile))
        .create()

    const sheet = new CandidateExport(await entrantsOf(period.id), 'ja', [])
    for (const file of [sheet.csv(), await sheet.xlsx()]) {
      const { changes, counts } = await prepare(file, period)
      assert.deepEqual(changes, [])
      assert.equal(counts.unchanged, 60)
    }
  })
})
