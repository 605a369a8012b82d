import { test } from '@japa/runner'
import { PurchaseFactory } from '#database/factories/purchase_factory'
import { UserFactory } from '#database/factories/user_factory'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import carryOutRefunds from '#jobs/carry_out_refunds'
import LedgerCheck from '#models/ledger/ledger_check'
import { jobQueue } from '#support/queue/queue'
import { now } from '#support/time/clock'
import { addPhoto } from '#tests/support/candidates'
import { travel, travelTo } from '#tests/support/clock'
import { castFreeVotes, createContest } from '#tests/support/contest'
import { rows } from '#tests/support/database'
import { emptyQueue } from '#tests/support/jobs'
import { createPurchase, createStrayPayment } from '#tests/support/payments'
import { staffVisitor } from '#tests/support/staff'

const attentionOn = (page) =>
  page
    .$('[data-attention]')
    .toArray()
    .map((item) => item.attribs['data-attention'])

const figuresOf = (page, title) => page.textsOf(`section:has([aria-label="${title}"]) tbody tr`)

test.group('The dashboard', () => {
  test('an empty site leads through set-up, ticking off what is done', async ({ assert }) => {
    const owner = await staffVisitor()
    const empty = await owner.get('/en/admin')
    assert.lengthOf(empty.$('[data-step]:not([data-done])'), 7)
    assert.equal(empty.textOf('[aria-current=step] b'), 'Name the contest')
    assert.deepEqual(attentionOn(empty), [])

    const { entries } = await createContest(undefined, { isActive: false, activatedAt: null })
    const done = async () => (await owner.get('/en/admin')).textsOf('[data-done] b')
    await addPhoto(entries[0].candidateId)
    assert.deepEqual(await done(), ['Create a period', 'Add the candidates'])
    await addPhoto(entries[1].candidateId)
    assert.include(await done(), 'Add their photos')
  })

  test('once a period is active, what set-up skipped needs attention', async ({ assert }) => {
    await VotingPeriodFactory.create()
    const page = await (await staffVisitor()).get('/admin')
    assert.deepEqual(attentionOn(page), ['seller_incomplete', 'no_packages', 'no_candidates'])
  })

  test('it counts votes, voters and yen by contest hour and day', async ({ assert }) => {
    const {
      entries: [alisa, emma],
    } = await createContest()
    const buyer = await UserFactory.create()
    travelTo('2026-04-10T23:59:59')
    await castFreeVotes(alisa, 2)
    await createPurchase(alisa, { buyer })
    travelTo('2026-04-11T01:00:00')
    await createPurchase(emma, { buyer, votes: 35, priceYen: 3000 })
    await createPurchase(emma, { status: 'refunded' })
    const page = await (await staffVisitor('auditor')).get('/en/admin')

    assert.deepEqual(page.textsOf('.office__stats .numeral'), ['47', '3', '¥4,000', '¥1,000'])
    assert.deepEqual(page.textsOf('.chart__ranking li'), [
      '1 エマ No.2 35 0 free · 35 paid',
      '2 アリサ No.1 12 2 free · 10 paid',
    ])
    const hours = figuresOf(page, 'Votes by hour')
    assert.lengthOf(hours, 48)
    assert.deepEqual(hours.slice(0, 3), [
      '11 Apr 01:00 0 35',
      '11 Apr 00:00 0 0',
      '10 Apr 23:00 2 10',
    ])
    const days = figuresOf(page, 'Sales and refunds')
    assert.lengthOf(days, 11)
    assert.match(days[0], /11 Apr 2026 ¥3,000 ¥1,000$/)
  })

  test('it draws a period that has not opened, and one that closed long ago', async ({
    assert,
  }) => {
    const { entries } = await createContest()
    const owner = await staffVisitor()
    travelTo('2026-03-01')
    assert.notInclude((await owner.get('/admin')).body, 'NaN')

    travelTo('2026-04-30T23:59:59')
    await castFreeVotes(entries[0])
    travelTo('2027-01-01')
    const page = await owner.get('/en/admin')
    assert.equal(figuresOf(page, 'Votes by hour')[0], '30 Apr 23:00 1 0')
    assert.include(attentionOn(page), 'uncertified')
  })

  test('it raises stuck, mismatched, held and disputed payments and a failed check', async ({
    assert,
  }) => {
    const { period, entries } = await createContest()
    const owner = await staffVisitor()
    const stuck = await PurchaseFactory.merge({ entry: entries[0] }).with('buyer').create()
    const voucher = await PurchaseFactory.merge({ entry: entries[0] }).with('buyer').create()
    await voucher.merge({ hasVoucher: true }).save()
    const expected = ['ledger_differs', 'mismatched', 'stuck', 'held', 'disputed']
    assert.notIncludeMembers(attentionOn(await owner.get('/admin')), ['stuck'])

    travel({ hours: 2 })
    for (const status of ['refund_due', 'disputed']) await createPurchase(entries[0], { status })
    await createStrayPayment()
    await LedgerCheck.create({
      periodId: period.id,
      entries: 0,
      differences: [{ kind: 'more', count: 2 }],
      checkedAt: now(),
    })
    const page = await owner.get('/admin')
    assert.includeOrderedMembers(attentionOn(page), expected)

    const list = await owner.get(page.$('[data-attention=stuck] a').attr('href'))
    assert.deepEqual(
      list
        .$('tbody th a')
        .toArray()
        .map((link) => link.attribs.href),
      [`/admin/purchases/${stuck.id}`]
    )
  })

  test('it names a job that has given up', async ({ assert, cleanup }) => {
    cleanup(await emptyQueue())
    await (await jobQueue()).enqueue(carryOutRefunds, {})
    await rows(`update pgboss.job set state = 'failed', completed_on = now()`)
    const page = await (await staffVisitor()).get('/admin')
    await emptyQueue()
    assert.include(page.textOf('[data-attention=failed_job]'), 'carry_out_refunds')
  })

  test('an editor sees no money, voters or hidden results', async ({ assert }) => {
    const { period, entries } = await createContest()
    await createPurchase(entries[1], { votes: 7777 })
    await createStrayPayment()
    const editor = await staffVisitor('editor')
    const open = await editor.get('/en/admin')
    assert.include(open.text, '7,777')
    assert.notMatch(open.textOf('main'), /¥|paid|voters|payment/i)
    assert.deepEqual(attentionOn(open), ['no_photos'])

    for (const resultsVisibility of ['ranks', 'hidden']) {
      await period.merge({ resultsVisibility }).save()
      const page = await editor.get(`/en/admin?period=${period.id}`)
      assert.notMatch(page.$('main').html(), /7,?777|エマ|<rect/)
    }
  })
})
