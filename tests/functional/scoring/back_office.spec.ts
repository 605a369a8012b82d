import { test } from '@japa/runner'
import Division from '#models/division'
import Judge from '#models/scoring/judge'
import { castFreeVotes, createContest } from '#tests/support/contest'
import { closeAndCertify } from '#tests/support/ledger'
import { createScoredSeason, createSeason } from '#tests/support/season'
import { staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

async function officeOf(period, role = 'owner') {
  const staff = await staffVisitor(role)
  return { staff, open: (path = '') => staff.get(`/en/admin/periods/${period.id}${path}`) }
}

test.group('A season in the back office', () => {
  test('a plain fan vote has one way in, and a scoring is made in words', async ({ assert }) => {
    const { period, entries } = await createContest(['アリサ'])
    const { staff, open } = await officeOf(period)
    assert.lengthOf(
      (await open()).$('a').filter((_, a) => /scor|judge|result/.test(a.attribs.href)),
      1
    )
    assert.equal((await open('/scoring')).textOf('[data-example-score]'), '72.000')

    const stream = {
      'parts[5][name]': '配信',
      'parts[5][kind]': 'points',
      'parts[5][weight]': '２０',
    }
    const refused = await staff.submit('[data-scoring]', stream)
    assert.include(refused.notice, 'add up to 120')
    assert.equal(refused.$('[name="parts[2][name]"]').val(), '配信')
    const saved = await staff.submit('[data-scoring]', {
      'parts[0][weight]': '40',
      'parts[0][dropHighAndLow]': '1',
      'parts[2][tie]': '2',
    })
    // 8.5 ÷ 10 × 40 + 600 ÷ 1,000 × 40 + 4,500 ÷ 5,000 × 20
    assert.equal(saved.textOf('[data-example-score]'), '76.000')
    assert.deepEqual((await period.refresh()).scoring.tieBreak, ['judges', 'points'])

    await castFreeVotes(entries[0])
    const change = { 'parts[2][remove]': '1', 'parts[1][weight]': '60' }
    assert.include((await staff.submit('[data-scoring]', change)).notice, 'takes a reason')
    await staff.submit('[data-scoring]', { reason: 'The stream was cancelled' })
    assert.deepEqual(
      (await period.refresh()).scoring.parts.map(({ key }) => key),
      ['judges', 'fan-vote']
    )

    await open('/scoring/removal')
    await staff.submit('[name=reason]', { reason: 'No hall' })
    assert.isFalse((await period.refresh()).isScored)
  })

  test('candidates move to a division together or not at all', async ({ assert }) => {
    const { period, entries } = await createSeason()
    await castFreeVotes(entries[1])
    const { staff, open } = await officeOf(period)
    await open('/divisions')
    await staff.submit('[name=name]', { name: '九州' })
    const { id: divisionId } = await Division.findByOrFail({ name: '九州' })
    const ticks = Object.fromEntries(
      entries.slice(0, 2).map((it) => [`candidates[c${it.candidateId}]`, 1])
    )

    assert.include(
      (await staff.submit('[name=divisionId]', { ...ticks, divisionId })).notice,
      'No. 2 has votes'
    )
    assert.notEqual((await entries[0].refresh()).divisionId, divisionId)
    await staff.submit('[name=divisionId]', { reason: 'She moved house' })
    assert.equal((await entries[1].refresh()).divisionId, divisionId)

    await open(`/divisions/${divisionId}/deletion`)
    await staff.submit('[name=reason]', { reason: 'Merged' })
    assert.isNull((await entries[0].refresh()).divisionId)
  })

  test('a judge gets a link once, is recused, and is followed as she scores', async ({
    assert,
  }) => {
    const { period, entries } = await createSeason()
    const { staff, open } = await officeOf(period)
    await open('/judges')
    await staff.submit('#part-interview [name=part]')
    const stale = await staff.submit('[name=name]', { name: '架空 花子' })
    const { id } = await Judge.findByOrFail({ name: '架空 花子' })
    const link = (await staff.submit('[action$="/link"]')).textOf('[data-judge-link]')
    staff.page = stale
    const again = await staff.submit('[action$="/link"]', { _submission: null })
    assert.lengthOf(again.$('[data-judge-link]'), 0)

    await open(`/judges/${id}/recusals`)
    await staff.submit('[name=reason]', { [`candidates[c${entries[1].candidateId}]`]: 1 })
    const judge = new Visitor()
    await judge.get(link)
    await judge.submit('[data-number=1] form', { score: 7 })
    const progress = (await open('/judges')).textOf('#part-interview tbody tr:last-child')
    assert.equal(progress, '架空 花子 1 / 3 No. 3 サクラ / No. 4 ユイ')
    assert.lengthOf((await open('/scores/paper?part=interview')).$('.season-paper'), 4)

    await open(`/judges/${id}`)
    await staff.submit('[action*="/link?"]')
    assert.equal((await judge.get(link)).status, 404)
  })

  test('the result says what broke a tie, and follows a correction', async ({ assert }) => {
    const { period } = await createScoredSeason()
    const { staff, open } = await officeOf(period)
    const result = await open('/result')
    assert.deepEqual(result.textsOf('[data-total]'), ['88.000', '74.000', '74.000', '32.000'])
    assert.equal(result.textsOf('[data-tie]')[1], 'Level with No. 1. Broken by “Interview”.')
    assert.include(result.textOf('#missing'), 'Go on to certify')

    await staff.get((await open('/scores')).$('[data-score="1A"]').attr('href'))
    assert.include((await staff.submit('[name=score]', { score: '8' })).notice, 'reason')
    await staff.submit('[name=score]', { reason: 'Misread' })
    const lines = (await open('/result/export?format=csv')).body.split('\r\n')
    assert.equal(
      lines[2],
      '2,1,アリサ,East,2,7,28,500,10,4,40,78,,Runner-up / ファン賞,Provisional'
    )

    await closeAndCertify(period)
    for (const tab of ['scoring', 'judges', 'scores', 'divisions', 'titles', 'result']) {
      const page = await open(`/${tab}`)
      assert.include(page.text, 'can no longer be changed')
      assert.lengthOf(page.$('main form:not(#sign-out)'), 0, tab)
    }
  })

  test('the result lists what is missing, a title’s holder included', async ({ assert }) => {
    const { period, judges } = await createSeason()
    const { staff, open } = await officeOf(period)
    await open('/titles')
    await staff.submit('[name=name]', { name: '特別賞', rule: 'hand' })
    const gaps = (await open('/result')).textsOf('[data-gap] a')
    assert.deepEqual(gaps, [
      ...judges.map(({ name }) => `${name} has still to score in “Interview”:`),
      '“Streaming” has no points for:',
      'Nobody is chosen for “特別賞”.',
    ])
  })

  test('{$self} sees no score, nor the change log that holds corrections')
    .with(['editor', 'support'])
    .run(async ({ assert }, role) => {
      const { staff, open } = await officeOf((await createScoredSeason()).period, role)
      for (const path of ['/scores', '/scores/export', '/result', '/result/export']) {
        assert.equal((await open(path)).status, 403)
      }
      assert.equal((await staff.get('/admin/changes')).status, 403)
    })
})
