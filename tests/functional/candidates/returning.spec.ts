import { test } from '@japa/runner'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import Candidate from '#models/candidate'
import { entrantsOf } from '#services/candidates/entrants'
import { importSheet } from '#tests/support/candidates'
import { at } from '#tests/support/clock'
import { count } from '#tests/support/database'
import { staffVisitor } from '#tests/support/staff'

const FIRST_ROUND = `No,Name,Hometown,SNS
7,髙橋 蘭,東京都,"https://example.com/ran
https://x.com/old"
8,葵,京都,
9,凛,大阪,
10,凛,福岡,`

async function twoRounds() {
  const first = await VotingPeriodFactory.merge({ name: '予選' }).create()
  await importSheet(FIRST_ROUND)
  const dates = { startsAt: at('2026-06-01T00:00:00'), endsAt: at('2026-06-30T23:59:59') }
  const next = await VotingPeriodFactory.merge({
    ...dates,
    isActive: false,
    activatedAt: null,
  }).create()
  const ids = (await entrantsOf(first.id)).map(({ id }) => id)
  const entered = async () =>
    (await entrantsOf(next.id)).map(({ number, id }) => [number, id]).sort()
  return { next, ids, entered }
}

test.group('A sheet for the next round', () => {
  test('enters the same people again, under their numbers', async ({ assert }) => {
    const { next, ids, entered } = await twoRounds()
    const sheet = 'Name,Hometown,X\n髙橋蘭,東京,@ran\n葵,京都,\n'
    const { stdout } = await importSheet(sheet, '--period', String(next.id))

    assert.include(stdout, '0 added, 2 returning, 0 changed')
    assert.deepEqual(await entered(), [
      [7, ids[0]],
      [8, ids[1]],
    ])
    assert.equal(await count('candidates'), 4)
    const { socialLinks } = await Candidate.findOrFail(ids[0])
    assert.deepEqual(socialLinks, ['https://example.com/ran', 'https://x.com/ran'])
    assert.include((await importSheet(sheet, '--period', String(next.id))).stdout, '2 unchanged')
  })

  test('asks about namesakes, other spellings and other facts', async ({ assert }) => {
    const { next, ids, entered } = await twoRounds()
    const run = (...flags) =>
      importSheet(
        'No,Name,Hometown\n1,高橋 蘭,東京都\n2,葵,沖縄\n3,凛,福岡\n',
        '--period',
        String(next.id),
        ...flags
      )

    const asked = await run()
    assert.equal(asked.exitCode, 1)
    assert.deepEqual(asked.stderr.match(/^Row \d/gm), ['Row 2', 'Row 3', 'Row 4'])
    assert.include(asked.stderr, `4=${ids[3]}  凛, 福岡, No. 10 in “予選”`)
    assert.isEmpty(await entered())

    await run('--match', `2=${ids[0]},3=new,4=${ids[3]}`)
    assert.deepEqual(await entered(), [
      [1, ids[0]],
      [2, ids[3] + 1],
      [3, ids[3]],
    ])
  })

  test('shows the matches in the preview, where staff answer and correct', async ({ assert }) => {
    const { next, ids, entered } = await twoRounds()
    const editor = await staffVisitor('editor')
    await editor.get('/en/admin/candidates/import')
    const sheet = new File(['No,Name\n1,葵\n2,凛\n3,凛\n'], 'a.csv')
    let page = await editor.submit('#sheet', { sheet, periodId: String(next.id) })
    assert.deepEqual(page.textsOf('.roster-changes summary'), [
      'Returning No. 1 葵 No. 8 in “予選”',
    ])
    assert.notInclude(page.text, 'Import these changes')

    const answer = (rows) => editor.submit('#questions form', rows)
    page = await answer({ 'rows[r3]': String(ids[2]), 'rows[r4]': String(ids[2]) })
    assert.include(page.text, 'Who are these 2?')
    await answer({ 'rows[r3]': String(ids[2]), 'rows[r4]': String(ids[3]) })
    await editor.submit('[name="rows[r2]"]')
    await answer({ 'rows[r2]': 'new' })

    page = await editor.submit('[name=shown]')
    assert.equal(page.notice, 'Imported: 1 added, 2 returning, 0 changed.')
    assert.deepEqual(await entered(), [
      [1, ids[3] + 1],
      [2, ids[2]],
      [3, ids[3]],
    ])
  })
})
