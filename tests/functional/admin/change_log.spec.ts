import { test } from '@japa/runner'
import Papa from 'papaparse'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import FraudGroup from '#models/fraud/fraud_group'
import Verdict from '#services/fraud/verdict'
import { addPhoto } from '#tests/support/candidates'
import { travelTo } from '#tests/support/clock'
import { createContest, TESTER } from '#tests/support/contest'
import { refusalOf, rows } from '#tests/support/database'
import { plantRing, scan } from '#tests/support/fraud'
import { staffVisitor } from '#tests/support/staff'

function logLines(howMany) {
  return rows(
    `insert into changes (actor_kind, actor_name, action, subject_type, subject_id, reason, created_at)
     select 'command', 'test', 'candidate.update', 'candidates', n, '=' || n, '2026-04-01'
     from generate_series(1, ?) n`,
    [howMany]
  )
}

test.group('The change log', () => {
  test('shows who did what and why, with old and new values', async ({ assert }) => {
    const auditor = await staffVisitor('auditor')
    await (await VotingPeriodFactory.create()).close({ by: TESTER, reason: '<台風>' })
    const line = (await auditor.get('/en/admin/changes')).textOf('.log > li')
    for (const part of [
      'Command test',
      'Closed voting',
      '<台風>',
      'Before: 30 Apr 2026, 23:59:59',
    ]) {
      assert.include(line, part)
    }
  })

  test('names the candidate, and has all about her in her own log', async ({ assert }) => {
    const { period, entries } = await createContest(['山田 花子', 'エマ'])
    const [entry] = entries
    const act = { by: TESTER, reason: '本人の希望' }
    await (await addPhoto(entry.candidateId)).remove(act)
    await plantRing(entry)
    await scan(period)
    await new Verdict(await FraudGroup.firstOrFail()).carryOut(act)
    await entry.withdraw(act)
    await entries[1].withdraw(act)
    await entry.candidate.merge({ name: '佐藤 花子', reading: 'さとうはなこ' }).save()
    await entries[1].candidate.remove(act)

    const auditor = await staffVisitor('auditor')
    const lines = async (query) =>
      (await auditor.get(`/en/admin/changes?${query}`)).textsOf('.log > li')
    const hers = await lines(`type=candidates&id=${entry.candidateId}`)
    assert.lengthOf(hers, 4)
    for (const line of hers) assert.include(line, '山田 花子')
    assert.match(hers[0], /Withdrew a candidate Entry #\d+ 山田 花子 · ファイナル/)
    assert.match(hers[1], /Status Before: To review After: Voided/)
    assert.notInclude(hers[1], 'Candidate id')
    for (const q of ['山田花子', '佐藤', 'サトウ']) assert.deepEqual(await lines(`q=${q}`), hers)
    assert.lengthOf(await lines('q=エマ'), 2)
  })

  test('is searched by words, subject and day', async ({ assert }) => {
    const auditor = await staffVisitor('auditor')
    await logLines(3)
    travelTo('2026-04-10T23:59:59.500')
    const period = await VotingPeriodFactory.create()
    await period.close({ by: TESTER, reason: 'Typhoon 100%' })

    for (const [query, found] of Object.entries({
      'q=ＴＹＰＨＯＯＮ': 1,
      'q=締め切り test': 1,
      'q=%25': 1,
      'q=test': 4,
      'q=nothing': 0,
      'type=candidates&id=2': 1,
      'from=2026/4/10&to=2026-04-10': 1,
      'to=2026-04-09': 3,
    })) {
      assert.lengthOf((await auditor.get(`/admin/changes?${query}`)).$('.log > li'), found, query)
    }
    assert.equal((await auditor.get('/admin/changes?from=someday')).status, 422)
  })

  test('pages forwards and back, keeping the search', async ({ assert }) => {
    const auditor = await staffVisitor('auditor')
    await (await VotingPeriodFactory.create()).close({ by: TESTER, reason: '台風' })
    await logLines(120)
    const pages = []
    for (let path = '/admin/changes?type=candidates'; path;) {
      pages.push((await auditor.get(path)).textsOf('.log__reason'))
      path = auditor.page.$('[rel=next]').attr('href')
    }
    assert.deepEqual(
      pages.map(({ length }) => length),
      [50, 50, 20]
    )
    assert.equal(new Set(pages.flat()).size, 120)

    for (const expected of [pages[1], pages[0]]) {
      const page = await auditor.get(auditor.page.$('[rel=prev]').attr('href'))
      assert.deepEqual(page.textsOf('.log__reason'), expected)
    }
    assert.lengthOf(auditor.page.$('[rel=prev]'), 0)
  })

  test('is exported whole, as text that Excel will not run', async ({ assert }) => {
    const auditor = await staffVisitor('auditor')
    await (await VotingPeriodFactory.create()).close({ by: TESTER, reason: '台風' })
    await logLines(1001)
    const page = await auditor.get('/admin/changes?type=candidates')
    const { body } = await auditor.get(page.$('a[download]').attr('href'))
    const { data } = Papa.parse(body, { header: true, skipEmptyLines: true })
    assert.lengthOf(data, 1001)
    assert.include(data.at(-1), { 操作: '候補者を編集', 理由: "'=1001" })
  })

  test('cannot be edited or emptied', async ({ assert }) => {
    for (const sql of [
      `update changes set reason = ''`,
      'delete from changes',
      'truncate changes',
    ]) {
      assert.equal(await refusalOf(sql), 'changes_append_only')
    }
  })
})
