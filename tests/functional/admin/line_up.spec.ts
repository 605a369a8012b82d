import { test } from '@japa/runner'
import { CandidateFactory } from '#database/factories/candidate_factory'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import Entry from '#models/entry'
import VotingPeriod from '#models/voting_period'
import ScheduledRotation from '#services/periods/scheduled_rotation'
import { runCommand } from '#tests/support/ace'
import { at, travelTo } from '#tests/support/clock'
import { castFreeVotes, createContest, TESTER } from '#tests/support/contest'
import { closeAndCertify } from '#tests/support/ledger'
import { staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

const draft = (name = '決勝') =>
  VotingPeriodFactory.apply('draft')
    .merge({ name, startsAt: at('2026-05-02T00:00:00'), endsAt: at('2026-05-31T23:59:59') })
    .create()

/** A certified round that エマ won and in which the others have no votes, and a draft to follow it. */
async function decidedRound(attributes = {}) {
  const { period, entries } = await createContest(['アリサ', 'エマ', 'ミオ'], attributes)
  await castFreeVotes(entries[1])
  await closeAndCertify(period)
  return { period, entries, next: await draft(), owner: await staffVisitor() }
}

async function choose(owner, next, fields) {
  await owner.get(`/en/admin/periods/${next.id}/activation`)
  return owner.submit('main form', fields)
}

const tick = ({ candidateId }, value = '1') => ({ [`ticked[c${candidateId}]`]: value })
const tickedOn = (page) => page.textsOf('[data-contender] label:has(:checked)')

async function standing() {
  const { data, meta } = (await new Visitor().get('/api/v1/ranking')).json
  return [meta.period.name, ...data.map(({ candidate }) => `${candidate.number} ${candidate.name}`)]
}

async function runSchedule() {
  travelTo('2026-05-02T00:00:00')
  await ScheduledRotation.runDue()
  return (await VotingPeriod.active()).name
}

test.group('Who stands in the next round', () => {
  test('is shown by name, and staff tick who goes through', async ({ assert }) => {
    const { entries, next, owner } = await decidedRound()
    const page = await choose(owner, next, { carry: 'top', top: 2 })
    assert.deepEqual(tickedOn(page), ['No. 2 エマ', 'No. 1 アリサ', 'No. 3 ミオ'])
    assert.include(page.text, '2 candidates with no votes are tied')

    const nobody = Object.assign({}, ...entries.map((entry) => tick(entry, null)))
    assert.include((await owner.submit('main form', nobody)).notice, 'Tick at least one')
    await owner.submit('main form', { ...tick(entries[1]), ...tick(entries[2]) })
    assert.deepEqual(await standing(), ['決勝', '2 エマ', '3 ミオ'])
  })

  test('is shown again if it changed before it was confirmed', async ({ assert }) => {
    const { next, owner } = await decidedRound()
    assert.include((await choose(owner, next, { carry: 'none' })).text, 'no candidates')
    const late = await CandidateFactory.merge({ name: 'ナナ' }).create()
    await late.enter({ periodId: next.id, number: 9 }, { by: TESTER })

    const page = await owner.submit('main form')
    assert.include(page.notice, 'nothing was done')
    assert.include(page.textOf('[data-entered]'), 'No. 9 ナナ')
    assert.isFalse((await next.refresh()).isPublic)
  })

  test('a clash of numbers names both women and offers another number', async ({ assert }) => {
    const { entries, next, owner } = await decidedRound()
    const newcomer = await CandidateFactory.merge({ name: 'ナナ' }).create()
    await newcomer.enter({ periodId: next.id, number: 2 }, { by: TESTER })
    const field = `numbers[c${entries[1].candidateId}]`

    const page = await choose(owner, next, { carry: 'top', top: 1 })
    assert.include(page.text, 'New entry number for エマ No. 2 is taken by ナナ.')
    assert.equal(page.$(`[name="${field}"]`).val(), '4')
    const refused = await owner.submit('main form', { [field]: '2' })
    assert.include(refused.notice, 'エマ and ナナ would both be No. 2')
    await owner.submit('main form', { [field]: '７' })
    assert.sameMembers(await standing(), ['決勝', '2 ナナ', '7 エマ'])
  })

  test('a round replaced before it opened is forgotten', async ({ assert }) => {
    const { period, entries, next, owner } = await decidedRound()
    const mistake = await draft('誤り')
    await choose(owner, mistake, { carry: 'all' })
    await owner.submit('main form')
    await choose(owner, next, { when: 'now', carry: 'top', top: 1 })
    await owner.submit('main form')

    assert.deepEqual(await standing(), ['決勝', '2 エマ'])
    for (const path of ['/periods', '/audit']) {
      assert.notInclude((await new Visitor().get(path)).text, '誤り')
    }
    assert.equal((await Entry.latestPublicOf(entries[0].candidateId)).periodId, period.id)
    const { stderr } = await runCommand('period:certify', '--period', `${mistake.id}`)
    assert.include(stderr, 'replaced before it opened')
  })

  test('a schedule keeps the names that were ticked', async ({ assert }) => {
    const { entries, next, owner } = await decidedRound()
    await choose(owner, next, { when: 'later', carry: 'top', top: 1 })
    assert.include((await owner.submit('main form', tick(entries[2]))).text, 'エマ / ミオ')
    await runSchedule()
    assert.deepEqual(await standing(), ['決勝', '2 エマ', '3 ミオ'])
  })

  test('a schedule waits rather than carry a tie at zero, or no one')
    .with([
      [{ carry: 'top', top: 2 }, '2 candidates with no votes are tied'],
      [{ carry: 'none' }, 'No one would stand'],
    ])
    .run(async ({ assert }, [fields, why]) => {
      const { period, entries } = await createContest(['アリサ', 'エマ', 'ミオ'])
      await castFreeVotes(entries[1])
      const [next, owner] = [await draft(), await staffVisitor()]
      await choose(owner, next, fields)
      await owner.submit('main form')
      await closeAndCertify(period)

      assert.equal(await runSchedule(), 'ファイナル')
      assert.include((await owner.get(`/en/admin/periods/${next.id}`)).text, why)
    })
})

test.group('While the last result is hidden', () => {
  const HIDDEN = { resultsVisibility: 'hidden' }

  test('no part of its field can go on now, however they are picked', async ({ assert }) => {
    const { entries, next, owner } = await decidedRound(HIDDEN)
    const refused = (page) => assert.include(page.notice, 'would give it away')

    refused(await choose(owner, next, { carry: 'top', top: 1 }))
    await choose(owner, next, { carry: 'none' })
    refused(await owner.submit('main form', tick(entries[1])))
    await entries[1].candidate.enter({ periodId: next.id }, { by: TESTER })
    refused(await choose(owner, next, { carry: 'none' }))

    const flags = ['--name=X', '--starts=2026-06-01', '--ends=2026-06-30', '--carry=1', '--force']
    const { exitCode, stderr } = await runCommand('period:rotate', ...flags)
    assert.equal(exitCode, 1)
    assert.include(stderr, 'Reveal it first')
    assert.equal((await VotingPeriod.active()).name, 'ファイナル')
  })

  test('a scheduled switch waits for the reveal', async ({ assert }) => {
    const { period, next, owner } = await decidedRound(HIDDEN)
    await choose(owner, next, { when: 'later', carry: 'top', top: 1 })
    await owner.submit('main form')
    assert.equal(await runSchedule(), 'ファイナル')
    assert.include((await owner.get(`/en/admin/periods/${next.id}`)).text, 'Reveal it first')

    const page = await owner.get(`/en/admin/periods/${period.id}/reveal`)
    assert.include(page.text, 'The switch to “決勝” is overdue')
    assert.equal(page.textsOf('tbody tr')[0], 'No. 2 エマ 1 1')
    await owner.submit('main form')
    await runSchedule()
    assert.deepEqual(await standing(), ['決勝', '2 エマ'])
  })

  test('all or none may go on, but not be sorted afterwards, and the dashboard reminds')
    .with(['all', 'none'])
    .run(async ({ assert }, carry) => {
      const { entries, next, owner } = await decidedRound(HIDDEN)
      await choose(owner, next, { carry })
      await owner.submit('main form')
      assert.isTrue((await next.refresh()).isActive)

      const carried = await Entry.findBy({ periodId: next.id })
      const act = { by: TESTER }
      await assert.rejects(
        () => carried?.remove(act) ?? entries[1].candidate.enter({ periodId: next.id }, act),
        /would give it away/
      )
      const dashboard = await owner.get('/en/admin')
      assert.include(dashboard.textOf('[data-attention=unrevealed]'), 'ファイナル')
    })
})
