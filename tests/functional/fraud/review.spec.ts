import { test } from '@japa/runner'
import { UserFactory } from '#database/factories/user_factory'
import { PeriodCertifiedException } from '#exceptions/voting'
import nightlyScan from '#jobs/scan_for_fraud_nightly'
import Change from '#models/change'
import Voiding from '#models/voiding'
import Vote from '#models/vote'
import Ranking from '#queries/ranking'
import Verdict from '#services/fraud/verdict'
import { now } from '#support/time/clock'
import { at, travel, travelTo } from '#tests/support/clock'
import { castFreeVotes, countedVotes, createContest, TESTER } from '#tests/support/contest'
import { count, statementsOf } from '#tests/support/database'
import { plantRing, scan } from '#tests/support/fraud'
import { drainQueue, emptyQueue } from '#tests/support/jobs'
import { createPurchase } from '#tests/support/payments'
import { needsRealServer } from '#tests/support/requirements'
import { staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

const act = { by: TESTER, reason: 'Organised voting' }

/** アリサ has 5 honest votes. エマ leads with 1 honest vote and a ring of 12. */
async function riggedContest() {
  const { period, entries } = await createContest()
  await castFreeVotes(entries[0], 5)
  await castFreeVotes(entries[1], 1)
  return { period, entry: entries[1], ring: await plantRing(entries[1]) }
}

async function decide(group) {
  const verdict = new Verdict(await group.refresh())
  return verdict.carryOut(act)
}

test.group('Fraud review', () => {
  test('staff scan, read the evidence, preview, void and reinstate', async ({
    assert,
    cleanup,
  }) => {
    cleanup(await emptyQueue())
    const { period, entry, ring } = await riggedContest()
    const staff = await staffVisitor()
    await staff.get('/en/admin/fraud')
    assert.include((await staff.submit('[action*=scans]')).text, 'A scan is under way')
    await drainQueue()

    const list = await staff.get('/en/admin/fraud')
    assert.notInclude(list.text, 'under way')
    assert.deepEqual(list.textsOf('tbody td'), [
      'To review',
      'Burst from one network',
      '12',
      '12',
      '1 → 2',
    ])
    assert.equal(await count('voidings'), 0)

    const group = await staff.get(list.$('tbody a').attr('href'))
    assert.include(group.textOf('[data-evidence]'), '12 accounts first signed in from one network')
    const preview = await staff.get(`${group.path}/verdict`)
    assert.deepEqual(preview.textsOf('tbody tr'), ['アリサ 2 → 1 5', 'エマ 1 → 2 13 → 1'])
    assert.include(preview.textOf('#reason-hint'), 'public')

    assert.isNotEmpty(
      (await staff.submit('[name=reason]', { reason: ' ' })).textOf('#reason-error')
    )
    const voided = await staff.submit('[name=reason]', { reason: act.reason })
    assert.equal(voided.notice, 'Voided 12 votes.')
    assert.deepEqual(
      (await new Ranking(period.id).rows()).map(({ votes }) => votes),
      [5, 1]
    )

    const { receiptCode } = await Vote.findByOrFail('userId', ring[0].id)
    assert.include((await new Visitor().get(`/receipts/${receiptCode}`)).text, act.reason)

    await staff.get(`${group.path}/verdict`)
    await staff.submit('[name=reason]', { reason: 'A fan meeting' })
    assert.equal(await countedVotes(entry), 13)
    const log = await Change.query().where('subjectType', 'fraud_groups').orderBy('id')
    assert.deepEqual(
      log.map(({ action, reason, after }) => [action, reason, after.votes]),
      [
        ['fraud_group.void', act.reason, 12],
        ['fraud_group.reinstate', 'A fan meeting', 12],
      ]
    )
  })

  test('one statement voids the votes previewed, and no later or paid ones', async ({ assert }) => {
    const { period, entry, ring } = await riggedContest()
    await createPurchase(entry, { buyer: ring[0] })
    const [group] = await scan(period)
    const verdict = new Verdict(group)
    const { digest } = await verdict.preview()

    travel({ days: 1 })
    await Vote.castFree(ring[0], entry)
    const statements = await statementsOf(() => verdict.carryOut({ ...act, shown: digest }))
    assert.lengthOf(
      statements.filter((sql) => /insert into "?voidings/.test(sql)),
      1
    )
    assert.equal(await countedVotes(entry), 1 + 10 + 1)
  })

  test('a preview that is out of date does nothing', async ({ assert }) => {
    const { period, ring } = await riggedContest()
    const [group] = await scan(period)
    const staff = await staffVisitor()
    await staff.get(`/en/admin/fraud/${group.id}/verdict`)

    const vote = await Vote.findByOrFail('userId', ring[0].id)
    await Voiding.create({ action: 'void', voteId: vote.id, actorName: 'test', reason: 'Test' })
    const again = await staff.submit('[name=reason]', { reason: act.reason })
    assert.include(again.notice, 'nothing was done')
    assert.include(again.text, 'Void 11 votes')
    assert.equal(await count('voidings'), 1)

    await staff.submit('[name=reason]')
    staff.page = again
    await staff.submit('[name=reason]')
    assert.equal(await count('voidings', { action: 'void' }), 12)
    assert.equal(await count('voidings', { action: 'reinstate' }), 0)
  })

  test('a new scan keeps an unchanged group, replaces a grown one and spares a decided one', async ({
    assert,
  }) => {
    const { period, entry, ring } = await riggedContest()
    const [first] = await scan(period)
    assert.deepEqual(
      (await scan(period)).map(({ id }) => id),
      [first.id]
    )
    const stale = new Verdict(first)
    const { digest } = await stale.preview()

    travel({ days: 1 })
    await Vote.castFree(ring[0], entry)
    const [grown] = await scan(period)
    await assert.rejects(() => stale.carryOut({ ...act, shown: digest }), /newer scan/)
    assert.equal(await decide(grown), 13)

    await Vote.castFree(ring[1], entry)
    await nightlyScan.run()
    assert.equal(await count('fraud_groups', { status: 'voided', votes: 13 }), 1)
    assert.equal(await count('fraud_groups', { status: 'open', votes: 1 }), 1)
  })

  test('a dismissed group keeps its votes, and comes up again only once voided', async ({
    assert,
  }) => {
    const { period, entry, ring } = await riggedContest()
    const [group] = await scan(period)
    const staff = await staffVisitor()
    await staff.get(`/en/admin/fraud/${group.id}/dismissal`)
    const page = await staff.submit('[name=reason]', { reason: 'The fan meeting' })
    assert.include(page.text, 'Found honest')
    assert.equal(
      await count('changes', { action: 'fraud_group.dismiss', reason: 'The fan meeting' }),
      1
    )
    assert.equal(await countedVotes(entry), 13)

    travel({ days: 1 })
    await Vote.castFree(ring[0], entry)
    assert.lengthOf(await scan(period), 1)

    assert.equal(await decide(group), 12)
    await assert.rejects(() => group.dismiss(act), /already ruled/)
    assert.lengthOf(await scan(period), 2)
  })

  test('timing is read in contest time, and needs no network', async ({ assert }) => {
    const { period, entries } = await createContest()
    const vote = async (entry, time, apart) => {
      for (let member = 0; member < 5; member++) {
        const voter = await UserFactory.create()
        for (let days = 0; days < 5; days++) {
          travelTo(at(`2026-04-10T${time}`).plus({ days, seconds: member * apart }))
          await Vote.castFree(voter, entry)
        }
      }
    }
    await vote(entries[0], '00:00:01', 5)
    await vote(entries[1], '09:00:01', 5)

    const groups = await scan(period)
    assert.deepEqual(
      groups.map(({ candidateId, votes, evidence }) => [candidateId, votes, Object.keys(evidence)]),
      [[entries[1].candidateId, 25, ['clockwork']]]
    )
    const page = await (await staffVisitor('auditor')).get(`/admin/fraud/${groups[0].id}`)
    assert.match(page.$('.fraud-plot__votes').attr('d'), /^M108\.5 10\.0h0M108\.5 30\.0h0/)
  })

  test('a certified result is left alone', async ({ assert }) => {
    const { period } = await riggedContest()
    const [group] = await scan(period)
    travelTo('2026-05-01')
    await period.merge({ certifiedAt: now() }).save()

    await assert.rejects(() => decide(group), PeriodCertifiedException)
    assert.lengthOf(await scan(period), 1)
    assert.equal(await count('voidings'), 0)
  })
})

test.group('Fraud review, in a race', (group) => {
  group.tap(needsRealServer)

  test('five staff confirming at once, during a scan, void each vote once', async ({ assert }) => {
    const { period, entry } = await riggedContest()
    const verdict = new Verdict((await scan(period))[0])
    const { digest } = await verdict.preview()

    const attempt = () =>
      verdict.carryOut({ ...act, shown: digest }).catch(({ messageKey }) => messageKey)
    const [groups, ...outcomes] = await Promise.all([
      scan(period),
      ...Array.from({ length: 5 }, attempt),
    ])
    assert.deepEqual(outcomes.sort(), [12, ...Array(4).fill('refusals.changed_since_shown')])
    assert.lengthOf(groups, 1)
    assert.equal(await countedVotes(entry), 1)
  })
})
