import { test } from '@japa/runner'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import Change from '#models/change'
import Entry from '#models/entry'
import VotingPeriod from '#models/voting_period'
import { jobQueue } from '#support/queue/queue'
import { at, travelTo } from '#tests/support/clock'
import { castFreeVotes, createContest } from '#tests/support/contest'
import { count } from '#tests/support/database'
import { closeAndCertify } from '#tests/support/ledger'
import { needsRealServer } from '#tests/support/requirements'
import { staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

const draft = () =>
  VotingPeriodFactory.apply('draft')
    .merge({ name: '決勝', startsAt: at('2026-05-02T00:00:00'), endsAt: at('2026-05-31T23:59:59') })
    .create()

/** Opens one of a period's forms as a new owner, and submits it. */
async function act(period, form, fields = {}) {
  const owner = await staffVisitor()
  await owner.get(`/admin/periods/${period.id}/${form}`)
  let page = await owner.submit('main form', fields)
  if (page.path.endsWith('/line-up')) page = await owner.submit('main form')
  if (page.status !== 200) throw new Error(`${page.url} answered ${page.status}`)
  return page
}

const lastChange = () => Change.query().orderBy('id', 'desc').firstOrFail()
const activeName = async () => (await VotingPeriod.active()).name
const publicRanking = async () => (await new Visitor().get('/api/v1/ranking')).json

test.group('Periods in the back office', () => {
  test('a last day alone ends at 23:59:59, also when saved again unchanged', async ({ assert }) => {
    travelTo('2026-04-10T14:23:00')
    const owner = await staffVisitor()
    await owner.get('/admin/periods/create')
    await owner.submit('main form', {
      name: '予選',
      startsAt: '2026/4/11',
      endsAt: '２０２６年４月３０日',
    })
    const period = await VotingPeriod.firstOrFail()
    assert.equal(+period.endsAt, +at('2026-04-30T23:59:59'))
    assert.isFalse(period.isPublic)

    assert.equal((await act(period, 'edit')).notice, '保存しました。')
    assert.equal(+(await period.refresh()).endsAt, +at('2026-04-30T23:59:59'))
    assert.equal(await count('changes'), 1)
  })

  test('a bad date is named beside its field, and what was typed stays', async ({ assert }) => {
    const owner = await staffVisitor()
    await owner.get('/admin/periods/create')
    for (const [startsAt, endsAt] of [
      ['2026-05-01', '01/02/2026'],
      ['2026-05-01', '2026-04-30'],
      ['2026-03-01', '2026-03-31'],
    ]) {
      const page = await owner.submit('main form', { name: '予選', startsAt, endsAt })
      assert.equal(page.$('#endsAt[aria-invalid]').val(), endsAt)
      assert.equal(page.$('#name').val(), '予選')
    }
    assert.equal(await count('voting_periods'), 0)
  })

  test('moving a closed period’s end needs a reason, and is logged and public', async ({
    assert,
  }) => {
    const { period } = await createContest()
    travelTo('2026-05-01T10:00:00')
    const refused = await act(period, 'edit', { name: '改名', endsAt: '2026-05-02' })
    assert.isNotEmpty(refused.textOf('#reason-error'))
    assert.equal((await period.refresh()).name, 'ファイナル')

    await act(period, 'edit', { endsAt: '2026-05-02', reason: '障害で半日止まったため' })
    const { before, after, reason } = await lastChange()
    assert.equal(+at(before.endsAt), +at('2026-04-30T23:59:59'))
    assert.equal(+at(after.endsAt), +at('2026-05-02T23:59:59'))
    assert.equal(reason, '障害で半日止まったため')
    assert.include((await new Visitor().get('/ranking')).text, reason)
  })

  test('the end of a certified period cannot move', async ({ assert }) => {
    const { period } = await createContest()
    await closeAndCertify(period)
    const page = await act(period, 'edit', { endsAt: '2026-06-01', reason: '延長' })
    assert.include(page.notice, '確定')
    assert.equal((await period.refresh()).phase, 'closed')
  })

  test('closing takes a reason and ends voting at once', async ({ assert }) => {
    const { period } = await createContest()
    await act(period, 'closure')
    assert.isTrue((await period.refresh()).isOpen)
    await act(period, 'closure', { reason: '会場の都合' })
    assert.isFalse((await period.refresh()).isOpen)
  })

  test('results hide at the set time until revealed, and staff still see them', async ({
    assert,
  }) => {
    const { period, entries } = await createContest()
    await castFreeVotes(entries[1], 2)
    await act(period, 'display', { resultsHiddenFrom: '2026-04-28', rotatesOrder: '1' })
    assert.isTrue((await period.refresh()).rotatesOrder)
    assert.equal((await publicRanking()).meta.visibility, 'full')

    travelTo('2026-04-28T00:00:00')
    assert.equal((await publicRanking()).meta.visibility, 'hidden')
    const page = await (await staffVisitor('auditor')).get(`/admin/periods/${period.id}`)
    assert.equal(page.textsOf('tbody tr')[0], '1 エマ No. 2 2 2 0')

    await act(period, 'reveal')
    assert.equal((await publicRanking()).data[0].votes, 2)
    await act(period, 'display', { resultsVisibility: 'ranks', rotatesOrder: null })
    assert.equal((await publicRanking()).meta.visibility, 'ranks')
    assert.isFalse((await period.refresh()).rotatesOrder)
  })

  test('a pause stops what it names, with a public notice, until resumed', async ({ assert }) => {
    const { period, entries } = await createContest()
    const vote = () => castFreeVotes(entries[0])
    await act(period, 'pause', { pause: 'sales', reason: '決済の障害' })
    await vote()

    await act(period, 'pause', { pause: 'all', pauseNotice: '点検中です', reason: '調査' })
    await assert.rejects(vote, /paused/)
    assert.include((await new Visitor().get('/')).text, '点検中です')

    await act(period, 'resumption', { reason: '復旧' })
    await vote()
    assert.notInclude((await new Visitor().get('/')).text, '点検中です')
  })

  test('a reveal keeps a “Hide from” that is still to come, and says so', async ({ assert }) => {
    const { period } = await createContest(['アリサ'], {
      resultsVisibility: 'ranks',
      resultsHiddenFrom: at('2026-04-28T00:00:00'),
    })
    const page = await (await staffVisitor()).get(`/en/admin/periods/${period.id}/reveal`)
    assert.include(page.text, 'hidden again from')
    await act(period, 'reveal')
    assert.equal((await publicRanking()).meta.visibility, 'full')
    travelTo('2026-04-28T00:00:00')
    assert.equal((await publicRanking()).meta.visibility, 'hidden')
  })

  test('a period that closes while paused offers certification', async ({ assert }) => {
    const { period } = await createContest()
    await act(period, 'pause', { pause: 'all', reason: '調査' })
    const page = await act(period, 'closure', { reason: '中止' })
    assert.lengthOf(page.$('main a[href$="/resumption"]'), 0)
    assert.lengthOf(page.$('main a[href$="/admin/ledger"]'), 1)
    assert.notInclude(page.text, '投票停止中')
  })

  test('a new candidate goes into the coming period, never a closed one', async ({ assert }) => {
    const { period } = await createContest()
    const next = await draft()
    travelTo(period.closesAt)
    const editor = await staffVisitor('editor')
    const list = await editor.get('/admin/candidates')
    await editor.get(list.$('a[href*="candidates/new"]').attr('href'))

    const refused = await editor.submit('main form', { name: 'ミオ', periodId: period.id })
    assert.include(refused.notice, '締め切られている')
    assert.equal(await count('candidates'), 2)
    await editor.submit('main form')
    assert.equal(await count('entries', { period_id: next.id }), 1)

    const importing = await editor.get(list.$('a[href*="candidates/import"]').attr('href'))
    assert.equal(importing.$('[name=periodId] option').first().val(), next.id)
    const sheet = new File(['表示名\nナナ\n'], 'new.csv')
    const problems = await editor.submit('main form', { periodId: period.id, sheet })
    assert.include(problems.text, '締め切られている')
  })

  test('rotating now is refused while voting is open', async ({ assert }) => {
    await createContest()
    const next = await draft()
    await act(next, 'activation', { when: 'now', carry: 'all' })
    assert.equal(await activeName(), 'ファイナル')

    travelTo('2026-05-01T10:00:00')
    await act(next, 'activation', { when: 'now', carry: 'all' })
    assert.equal(await activeName(), '決勝')
    assert.equal(await count('entries', { period_id: next.id }), 2)
    assert.include((await (await staffVisitor()).get('/admin/periods')).text, '過去の期間')
  })

  test('only a period that was never public can be deleted', async ({ assert }) => {
    for (const period of [await VotingPeriodFactory.create(), await draft()])
      await act(period, 'deletion')
    assert.deepEqual(
      (await VotingPeriod.all()).map(({ name }) => name),
      ['ファイナル']
    )
  })
})

test.group('A scheduled period', () => {
  async function runAt(time) {
    travelTo(time)
    const { jobs } = await jobQueue()
    await jobs.find(({ name }) => name === 'rotate_scheduled_periods').run()
    return activeName()
  }

  test('becomes active by itself, once', async ({ assert }) => {
    await createContest()
    const next = await draft()
    await act(next, 'activation', { at: '2026-05-01 12:00', carry: 'all' })

    assert.equal(await runAt('2026-05-01T11:59:59'), 'ファイナル')
    assert.equal(await runAt('2026-05-01T12:00:00'), '決勝')
    await runAt('2026-05-01T12:00:10')
    assert.equal(await count('entries', { period_id: next.id }), 2)
    assert.equal(await count('changes', { action: 'period.activate', actor_kind: 'system' }), 1)
  })

  test('cannot be set inside the open period, or after its own end', async ({ assert }) => {
    await createContest()
    const next = await draft()
    for (const time of ['2026-04-30 23:59', '2026-06-01']) {
      assert.isNotEmpty((await act(next, 'activation', { at: time })).textOf('#at-error'))
    }
    assert.isNotEmpty((await act(next, 'activation', { carry: 'top' })).textOf('#top-error'))
    assert.isNull((await next.refresh()).scheduledAt)
  })

  test('waits for an extension and for certification, and says why', async ({ assert }) => {
    const { period, entries } = await createContest()
    await castFreeVotes(entries[1])
    const next = await draft()
    const owner = await staffVisitor()
    const told = async () => (await owner.get(`/en/admin/periods/${next.id}`)).text
    await act(next, 'activation', { carry: 'top', top: '１' })
    await act(period, 'edit', { endsAt: '2026-05-02', reason: '延長' })

    assert.equal(await runAt('2026-05-02T00:00:00'), 'ファイナル')
    assert.include(await told(), 'has not ended yet')
    assert.equal(await runAt('2026-05-03T00:00:00'), 'ファイナル')
    assert.include(await told(), 'certify the result')

    await closeAndCertify(await period.refresh())
    assert.equal(await runAt('2026-05-04T00:00:00'), '決勝')
    const carried = await Entry.findManyBy({ periodId: next.id })
    assert.deepEqual(
      carried.map(({ number }) => number),
      [2]
    )
    assert.notInclude(await told(), 'held up')
  })

  test('moves with its start, and keeps the end after it', async ({ assert }) => {
    await createContest()
    const next = await draft()
    await act(next, 'activation', { at: '2026-05-01 23:00', carry: 'all' })
    await act(next, 'edit', { startsAt: '2026-05-10' })
    assert.equal(+(await next.refresh()).scheduledAt, +at('2026-05-09T23:00:00'))

    const page = await act(next, 'activation', { at: '2026-05-20' })
    assert.equal(page.notice, '切り替えを予約しました。')
    assert.isNotEmpty((await act(next, 'edit', { endsAt: '2026-05-15' })).textOf('#endsAt-error'))
  })

  test('stays a draft once the schedule is cancelled', async ({ assert }) => {
    await createContest()
    const next = await draft()
    await act(next, 'activation')
    await act(next, '')
    assert.equal((await lastChange()).action, 'period.unschedule')
    assert.equal(await runAt('2026-05-02T00:00:00'), 'ファイナル')
  })
})

test.group('Two people editing', () => {
  async function bothOpen(period) {
    const owners = [await staffVisitor(), await staffVisitor()]
    for (const owner of owners) await owner.get(`/admin/periods/${period.id}/edit`)
    return owners
  }

  test('the later one is told, keeps her text, and may then overwrite', async ({ assert }) => {
    const period = await VotingPeriodFactory.create()
    const [first, second] = await bothOpen(period)
    await first.submit('main form', { name: '本選' })
    await second.submit('main form', { name: '決勝', endsAt: 'soon' })

    const page = await second.submit('main form', { endsAt: '2026-04-30' })
    assert.include(page.notice, 'ほかの人')
    assert.equal((await period.refresh()).name, '本選')
    await second.submit('main form')
    assert.equal((await period.refresh()).name, '決勝')
  })

  needsRealServer(
    test('of two saves at once, one is kept', async ({ assert }) => {
      const owners = await bothOpen(await VotingPeriodFactory.create())
      await Promise.all(owners.map((it) => it.submit('main form', { name: it.member.email })))
      assert.equal(await count('changes'), 1)
    })
  )
})
