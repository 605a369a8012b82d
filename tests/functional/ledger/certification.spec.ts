import { test } from '@japa/runner'
import { PurchaseFactory } from '#database/factories/purchase_factory'
import FraudGroup from '#models/fraud/fraud_group'
import LedgerCheck from '#models/ledger/ledger_check'
import Ranking from '#queries/ranking'
import { checkLedger } from '#services/ledger/checking'
import { runCommand } from '#tests/support/ace'
import { travelTo } from '#tests/support/clock'
import { castFreeVotes, createContest, TESTER } from '#tests/support/contest'
import { count } from '#tests/support/database'
import { scan } from '#tests/support/fraud'
import {
  castInBulk,
  closeAndCertify,
  downloadLedger,
  recount,
  tamper,
  voidVote,
} from '#tests/support/ledger'
import { createPurchase, movePurchase } from '#tests/support/payments'
import { staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

test.group('Certification', () => {
  test('is refused through the last second, while a purchase is processing, and twice', async ({
    assert,
  }) => {
    const { period, entries } = await createContest()
    const purchase = await PurchaseFactory.merge({ entry: entries[1] }).with('buyer').create()
    const refusal = async () => {
      const { exitCode, stderr } = await runCommand('period:certify')
      assert.equal(exitCode, 1)
      return stderr
    }

    travelTo('2026-04-30T23:59:59.999')
    assert.include(await refusal(), 'only once voting has closed')
    travelTo('2026-05-01T00:00:00')
    assert.include(await refusal(), '1 purchase is still processing')

    await movePurchase(purchase, 'failed')
    const { stdout, stderr } = await runCommand('period:certify')
    assert.include(stderr, 'not been scanned')
    assert.include(
      stdout,
      `/periods/${period.id}/certificate\n1\t0\tNo. 1 アリサ\n1\t0\tNo. 2 エマ`
    )
    assert.equal(
      await count('changes', { action: 'period.certify', actor_name: 'period:certify' }),
      1
    )
    assert.include(await refusal(), 'is certified')
  })

  test('is refused when the check fails', async ({ assert }) => {
    const { period, entries } = await createContest()
    await castFreeVotes(entries[0])
    await tamper('update entry_tallies set free = 5')
    await assert.rejects(() => closeAndCertify(period), /The check found 1 difference/)
    assert.isFalse((await period.refresh()).isCertified)
  })

  test('is refused when a voiding arrives during the check', async ({ assert, cleanup }) => {
    const { period, entries } = await createContest()
    const [vote] = await castFreeVotes(entries[0])
    const voidMeanwhile = () => voidVote(vote)
    LedgerCheck.after('create', voidMeanwhile)
    cleanup(() => LedgerCheck.$hooks.remove('after:create', voidMeanwhile))

    await assert.rejects(() => closeAndCertify(period), /changed during the check/)
    assert.equal(await count('ledger_entries', { kind: 'result' }), 0)
  })

  test('takes a past period by its id', async ({ assert }) => {
    const { period } = await createContest(['アリサ'], { isActive: false })
    for (const id of ['abc', '99999999999', '987654']) {
      assert.include(
        (await runCommand('period:certify', '--period', id)).stderr,
        'No period has the id'
      )
    }
    const { stdout } = await runCommand('period:certify', '--period', `${period.id}`, '--json')
    assert.containSubset(JSON.parse(stdout).totals, [{ name: 'アリサ', rank: 1 }])
  })

  test('freezes the result, and shows a later refund as an amendment', async ({ assert }) => {
    const { period, entries } = await createContest(['アリサ', 'エマ', 'ミオ'])
    const purchase = await createPurchase(entries[0])
    await castInBulk(entries[1], 4)
    await castInBulk(entries[2], 30)
    await entries[2].withdraw({ by: TESTER, reason: '辞退' })
    assert.equal((await new Visitor().get(`/periods/${period.id}/certificate`)).status, 404)

    await closeAndCertify(period)
    await movePurchase(purchase, 'refunded')
    await entries[0].candidate.merge({ name: '山田アリサ' }).save()

    const page = await new Visitor().get(`/en/periods/${period.id}/certificate`)
    assert.deepEqual(page.textsOf('[data-result] tbody tr'), [
      '1 No. 1 アリサ 10',
      '2 No. 2 エマ 4',
      '– No. 3 · Withdrawn ミオ 30',
    ])
    assert.match(page.textOf('[data-amendments] tbody'), /1 May 2026 アリサ −10$/)
    assert.deepEqual(
      (await new Ranking(period.id).rows()).map(({ votes }) => votes),
      [10, 4]
    )

    const checkpoint = JSON.stringify(checkpointOn(page))
    const { stdout } = await recount(await downloadLedger(period), { checkpoint })
    assert.match(
      stdout,
      /1 +10 +0 +0 +10 +1 +山田アリサ \(amended by -10\)[^]*Certified 2026-04-30T16:00:00Z/
    )
    assert.deepEqual((await checkLedger(period.id)).differences, [])
  })

  /** The checkpoint as someone would type it from the printed page. */
  function checkpointOn(page) {
    const [ledger, size, root, time, key, , signature] = page.textsOf('.certificate__seal code')
    return { type: 'checkpoint', ledger, size: Number(size), root, time, key, signature }
  }
})

test.group('The Certification screen', () => {
  test('an owner checks, certifies and prints a result that is still hidden', async ({
    assert,
  }) => {
    const { period, entries } = await createContest(['アリサ'], { resultsVisibility: 'hidden' })
    await castFreeVotes(entries[0], 2)
    const owner = await staffVisitor('owner')

    assert.include((await owner.get('/en/admin/ledger')).text, 'only once voting has closed')
    assert.equal((await owner.submit('form[action$=checks]')).notice, 'Everything agrees.')

    travelTo(period.closesAt)
    await owner.get(
      (await owner.get('/en/admin/ledger')).$('a[href$="certification/new"]').attr('href')
    )
    const page = await owner.submit('form[action$=certification]')
    assert.equal(page.notice, 'The result is certified.')
    assert.deepEqual(page.textsOf('[data-result] tbody tr'), ['1 No. 1 アリサ 2'])
    assert.equal(
      await count('changes', { action: 'period.certify', actor_name: 'owner@example.com' }),
      1
    )
  })

  test('signs only the ranking that was shown, and else shows the new one', async ({ assert }) => {
    const { period, entries } = await createContest()
    const purchase = await createPurchase(entries[0])
    await castFreeVotes(entries[1])
    travelTo(period.closesAt)
    const owner = await staffVisitor()
    const first = await owner.get(`/en/admin/ledger/${period.id}/certification/new`)
    assert.deepEqual(first.textsOf('tbody tr'), ['No. 1 アリサ 1 10', 'No. 2 エマ 2 1'])

    await movePurchase(purchase, 'refunded')
    const second = await owner.submit('main form')
    assert.include(second.notice, 'nothing was done')
    assert.deepEqual(second.textsOf('tbody tr'), ['No. 2 エマ 1 1', 'No. 1 アリサ 2 0'])
    await owner.submit('main form', { shown: null })
    assert.isFalse((await period.refresh()).isCertified)

    assert.equal((await owner.submit('main form')).notice, 'The result is certified.')
  })

  test('says when fraud has not been scanned for since the close', async ({ assert }) => {
    const { period } = await createContest()
    const owner = await staffVisitor()
    const told = async () =>
      (await owner.get(`/en/admin/ledger/${period.id}/certification/new`)).text
    await scan(period)
    travelTo(period.closesAt)
    assert.include(await told(), 'not been scanned')
    await scan(period)
    assert.notInclude(await told(), 'not been scanned')
  })

  test('warns of groups that fraud review has not ruled on', async ({ assert }) => {
    const { period, entries } = await createContest()
    const group = {
      periodId: period.id,
      candidateId: entries[0].candidateId,
      evidence: {},
      accounts: 1,
      votes: 1,
    }
    await FraudGroup.create({ ...group, fingerprint: 'a' })
    await FraudGroup.create({ ...group, fingerprint: 'b', status: 'voided' })
    travelTo(period.closesAt)

    const owner = await staffVisitor('owner')
    const page = await owner.get(`/en/admin/ledger/${period.id}/certification/new`)
    assert.include(page.text, 'still has 1 group with no decision')
  })

  test('a refused certification comes back with the differences named', async ({ assert }) => {
    const { period, entries } = await createContest()
    await castFreeVotes(entries[0])
    await tamper('update entry_tallies set free = 5')
    travelTo(period.closesAt)

    const owner = await staffVisitor('owner')
    await owner.get(`/admin/ledger/${period.id}/certification/new`)
    const page = await owner.submit('form[action$=certification]')
    assert.include(page.notice, '1件の不一致')
    assert.deepEqual(page.textsOf('[data-difference]'), [
      'No. 1 アリサの集計値（free）は5ですが、票を数えると1です',
    ])
  })
})
