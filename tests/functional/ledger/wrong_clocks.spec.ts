import { DateTime } from 'luxon'
import { test } from '@japa/runner'
import db from '@adonisjs/lucid/services/db'
import { checkLedger } from '#services/ledger/checking'
import Ledger from '#services/ledger/ledger'
import { runCommand } from '#tests/support/ace'
import { at, TEST_TIME, travel, travelTo } from '#tests/support/clock'
import { castFreeVotes, createContest, TESTER } from '#tests/support/contest'
import { count } from '#tests/support/database'
import { closeAndCertify, downloadLedger, recount, tamper, voidVote } from '#tests/support/ledger'
import { createPurchase, movePurchase } from '#tests/support/payments'
import { staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

const CLOSING = { by: TESTER, reason: '台風のため' }

async function withClockOff(by, work) {
  travel(by)
  return work().finally(() => travelTo(TEST_TIME))
}

test.group('Votes by a wrong clock', () => {
  test('staff find and void one dated a day ahead, certify, and anyone can recount', async ({
    assert,
  }) => {
    const { period, entries } = await createContest()
    await castFreeVotes(entries[0])
    const [ahead] = await withClockOff({ days: 1 }, () => castFreeVotes(entries[1], 2))
    await period.close(CLOSING)
    assert.include((await runCommand('ledger:check')).stdout, 'must be voided')

    const owner = await staffVisitor()
    await owner.get(`/en/admin/ledger/${period.id}/certification/new`)
    const refused = await owner.submit('main form')
    assert.include(refused.notice, 'found 2 differences')
    const list = await owner.get(refused.$('a[href$="voiding/new"]').attr('href'))
    assert.match(list.textsOf('tbody tr')[0], /^No\. 2 エマ 11 Apr.* 2026.* Free vote \d+$/)

    await voidVote(ahead)
    const stale = await owner.submit('main form', { reason: 'A wrong clock' })
    assert.include(stale.notice, 'nothing was done')
    const voided = await owner.submit('main form', { reason: 'A wrong clock' })
    assert.equal(voided.notice, '1 vote was voided.')
    assert.include(voided.text, 'Everything agrees.')
    assert.equal(await count('changes', { action: 'period.void_untimely' }), 1)

    await owner.get(voided.$('a[href$="certification/new"]').attr('href'))
    const certified = await owner.submit('main form')
    assert.deepEqual(certified.textsOf('[data-result] tbody tr'), [
      '1 No. 1 アリサ 1',
      '2 No. 2 エマ 0',
    ])
    assert.include((await new Visitor().get(`/en/receipts/${ahead.receiptCode}`)).text, '組織的')

    const ledger = await downloadLedger(period)
    for (const script of ['resources/ledger/recount.mjs', 'tests/upgrade/release_1/recount.mjs']) {
      const { stdout } = await recount(ledger, { script })
      assert.match(stdout, /2 +0 +0 +0 +2 +2 +エマ\n\nOK: it all adds up\. Certified/)
    }
  })

  test('a purchase dated ahead is shown, and stops the result until it is refunded', async ({
    assert,
  }) => {
    const { period, entries } = await createContest()
    const purchase = await withClockOff({ days: 1 }, () => createPurchase(entries[0]))
    await period.close(CLOSING)
    await assert.rejects(() => closeAndCertify(period), /found 10 differences/)

    const page = await (await staffVisitor()).get(`/en/admin/ledger/${period.id}/voiding/new`)
    assert.lengthOf(page.$(`tbody a[href$="${purchase.id}"]`), 1)
    assert.lengthOf(page.$('main form'), 0)

    await movePurchase(purchase, 'refunded')
    await closeAndCertify(period)
    assert.isTrue(period.isCertified)
  })

  test('none follows an early close, though it is dated before', async ({ assert }) => {
    const { period, entries } = await createContest()
    await period.close(CLOSING)
    const late = () => withClockOff({ minutes: -2 }, () => castFreeVotes(entries[0]))
    assert.equal((await late().catch((error) => error)).code, 'E_VOTING_CLOSED')

    // As the first release would have taken it.
    await tamper('update voting_periods set closed_at = null')
    const [vote] = await late()
    await tamper('update voting_periods set closed_at = ends_at')
    await Ledger.sealAll()
    assert.containSubset((await checkLedger(period.id)).differences, [
      { kind: 'out_of_time', vote: vote.id },
    ])

    const owner = await staffVisitor()
    await owner.get(`/admin/ledger/${period.id}/voiding/new`)
    await owner.submit('main form', { reason: '時計のずれ' })
    await closeAndCertify(period)
    assert.equal((await recount(await downloadLedger(period))).exitCode, 0)
  })

  test('a live database takes none from the future, or once its own time is past the close', async ({
    assert,
    cleanup,
  }) => {
    const real = DateTime.fromJSDate(new Date()).startOf('second')
    const dates = { startsAt: at(TEST_TIME).minus({ days: 1 }), endsAt: real.plus({ days: 5 }) }
    const { entries } = await createContest(['アリサ'], dates)
    await db.from('installation').update({ mode: 'live' })
    cleanup(() => db.from('installation').update({ mode: 'local' }))
    const voteAt = (time) => {
      travelTo(time)
      return castFreeVotes(entries[0]).catch((error) => error.code)
    }

    assert.lengthOf(await voteAt(real), 1)
    assert.equal(await voteAt(real.plus({ days: 1 })), 'E_UNAVAILABLE')
    await tamper(`update voting_periods set ends_at = '${real.minus({ minutes: 1 }).toISO()}'`)
    assert.equal(await voteAt(real.minus({ minutes: 2 })), 'E_VOTING_CLOSED')
    assert.equal(await count('votes'), 1)
  })
})
