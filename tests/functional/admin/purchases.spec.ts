import { test } from '@japa/runner'
import { EntryFactory } from '#database/factories/entry_factory'
import { UserFactory } from '#database/factories/user_factory'
import carryOutRefunds from '#jobs/carry_out_refunds'
import { Shop } from '#tests/support/checkout'
import { travel, travelTo } from '#tests/support/clock'
import { countedVotes, createContest, TESTER } from '#tests/support/contest'
import { sandbox } from '#tests/support/environment'
import { createPurchase, createStrayPayment, reportPayment } from '#tests/support/payments'
import { staffVisitor } from '#tests/support/staff'

const REASON = '[name=reason]'
const EMPTY_SEARCH = { q: '', candidate: '', status: '', from: '', to: '', voter: null }

function follow(staff, selector) {
  return staff.get(staff.page.$(selector).first().attr('href'))
}

test.group('Finding purchases', () => {
  test('by buyer, candidate, status, date or id', async ({ assert }) => {
    const {
      entries: [alisa, emma],
    } = await createContest()
    const hanako = await UserFactory.merge({
      name: '山田 ハナコ',
      email: 'Hanako@example.com',
    }).create()
    travelTo('2026-04-10T23:59:59.500')
    const first = await createPurchase(alisa, { buyer: hanako })
    travelTo('2026-04-11T00:00:00')
    const second = await createPurchase(emma, { status: 'refunded' })
    const auditor = await staffVisitor('auditor')
    await auditor.get('/admin/purchases')

    for (const [query, expected] of [
      [{}, [second, first]],
      [{ q: '山田ﾊﾅｺ' }, [first]],
      [{ q: 'ｈａｎａｋｏ＠' }, [first]],
      [{ q: `#${hanako.id}` }, [first]],
      [{ q: '%' }, []],
      [{ q: "?' or 1=1 --" }, []],
      [{ q: ` ${second.paymentIntentId} ` }, [second]],
      [{ q: first.sessionId }, [first]],
      [{ q: first.id.toUpperCase() }, [first]],
      [{ voter: hanako.id }, [first]],
      [{ candidate: emma.candidateId, status: '' }, [second]],
      [{ status: 'refunded' }, [second]],
      [{ to: '2026/4/10' }, [first]],
      [{ from: '２０２６年４月１１日' }, [second]],
    ]) {
      const page = await auditor.submit('[name=q]', { ...EMPTY_SEARCH, ...query })
      const ids = page
        .$('tbody th a')
        .toArray()
        .map((link) => link.attribs.href.split('/').at(-1))
      assert.deepEqual(
        [page.status, ids],
        [200, expected.map(({ id }) => id)],
        JSON.stringify(query)
      )
    }
  })

  test('an unreadable date is explained, and the search is kept', async ({ assert }) => {
    const owner = await staffVisitor()
    const page = await owner.get('/en/admin/purchases?q=Hanako&from=01/02/2026')
    assert.include(page.textOf('main .notice'), 'year first')
    assert.deepEqual([page.status, page.$('[name=q]').val()], [422, 'Hanako'])
  })

  test('a payment with no purchase is found by its Stripe id', async ({ assert }) => {
    const payment = await createStrayPayment(500)
    const owner = await staffVisitor()
    await owner.get(`/en/admin/purchases?q=${payment.id}`)
    const page = await follow(owner, 'main .notice a')
    assert.include(page.text, 'no record of its purchase')
    assert.include(page.text, payment.namedIds.purchase_id)
  })

  test('a deleted buyer leaves no name on her purchase', async ({ assert }) => {
    const { entries } = await createContest()
    const buyer = await UserFactory.merge({ name: 'Hanako' }).create()
    const { id } = await createPurchase(entries[0], { buyer })
    await buyer.deleteAccount()
    const { text } = await (await staffVisitor()).get(`/en/admin/purchases/${id}`)
    assert.include(text, 'Deleted account')
    assert.notInclude(text, 'Hanako')
  })
})

test.group('Refunds from the back office', () => {
  test('a refund says what it will do, needs a reason, and happens once', async ({ assert }) => {
    const shop = await Shop.open()
    const purchase = await shop.buy()
    const owner = await staffVisitor()
    await owner.get(`/en/admin/purchases/${purchase.id}`)
    const asked = await follow(owner, '[data-refund] a')
    assert.match(asked.text, /¥1,000 goes back.*10 votes for アリサ/)

    assert.isNotEmpty((await owner.submit(REASON, { reason: ' ' })).textOf('#reason-error'))
    assert.equal(sandbox.stripe.balance(), 1000)
    travel({ minutes: 1 })
    const page = await owner.submit(REASON, { reason: 'Bought by mistake' })
    assert.equal(page.textOf('.office__head .badge'), 'Refunded')
    assert.match(page.textOf('.money-history'), /owner@example.com Bought by mistake/)
    assert.deepEqual([sandbox.stripe.balance(), await countedVotes(shop.entry)], [0, 0])

    owner.page = asked
    await owner.submit(REASON, { reason: 'Pressed twice' })
    assert.lengthOf(sandbox.stripe.refunds(), 1)
  })

  test('a refund that Stripe does not answer is finished by the job', async ({ assert }) => {
    const shop = await Shop.open()
    const purchase = await shop.buy()
    const owner = await staffVisitor()
    await owner.get(`/en/admin/purchases/${purchase.id}/refund`)
    sandbox.stripe.faults.add({ status: 424, times: 'always' })
    const page = await owner.submit(REASON, { reason: 'Asked by the buyer' })
    assert.include(page.notice, 'retried automatically')

    sandbox.stripe.faults.clear()
    await carryOutRefunds.run()
    assert.equal((await purchase.refresh()).status, 'refunded')
  })

  test('held money is listed until it is refunded or repaid', async ({ assert }) => {
    const shop = await Shop.open()
    const partly = await shop.buy()
    await sandbox.stripe.refund(partly.sessionId, { amount: 300 })
    travel({ minutes: 1 })
    await sandbox.stripe.pay((await shop.checkOut()).sessionId, { amount: 999 })
    const owner = await staffVisitor()
    const held = async () => (await owner.get('/admin/purchases/held')).textsOf('tbody .amount')
    assert.deepEqual(await held(), ['¥700', '¥999'])

    await follow(owner, 'tbody a')
    assert.include((await follow(owner, 'a[href$="/refund"]')).text, '¥700')
    await owner.submit(REASON, { reason: '残額の返金' })
    assert.deepEqual(await held(), ['¥999'])

    await follow(owner, 'tbody a')
    await follow(owner, 'a[href$="/repayment"]')
    await owner.submit(REASON, { reason: '銀行振込' })
    assert.isEmpty(await held())
    assert.equal(sandbox.stripe.balance(), 999)
  })

  test('a mismatched payment is refunded, and shown in its own currency', async ({ assert }) => {
    const shop = await Shop.open()
    await sandbox.stripe.pay((await shop.checkOut()).sessionId, { currency: 'usd' })
    const owner = await staffVisitor()
    assert.include((await owner.get('/admin/purchases/held')).text, 'USD 10.00')
    await follow(owner, 'tbody a')
    await follow(owner, 'a[href$="/refund"]')
    await owner.submit(REASON, { reason: '通貨違い' })
    assert.equal(sandbox.stripe.balance(), 0)
  })

  test("all of a withdrawn candidate's purchases are refunded by a job, with progress", async ({
    assert,
  }) => {
    const shop = await Shop.open()
    const [alisa, emma] = [
      shop.entry,
      await EntryFactory.merge({ period: shop.period }).with('candidate').create(),
    ]
    for (const entry of [alisa, alisa, emma]) await Object.assign(shop, { entry }).buy()
    const owner = await staffVisitor()
    await owner.get('/admin/purchases')
    await owner.post(`/admin/purchases/withdrawn/${alisa.id}/refund`, { reason: 'Too early' })
    await carryOutRefunds.run()
    assert.equal(sandbox.stripe.balance(), 3000)

    await alisa.withdraw({ by: TESTER, reason: '辞退' })
    await owner.get('/en/admin/purchases/withdrawn')
    await follow(owner, 'tbody a')
    assert.include((await follow(owner, 'a[href$="/refund"]')).text, '¥2,000')
    const started = await owner.submit(REASON, { reason: 'She withdrew' })
    assert.include(started.textOf('[data-progress=running]'), '0 of 2')

    await carryOutRefunds.run()
    assert.include((await owner.get(started.url)).textOf('[data-progress=still]'), '2 of 2')
    assert.deepEqual([sandbox.stripe.balance(), await countedVotes(emma)], [1000, 10])
  })

  test('an auditor is offered no act on held money', async ({ assert }) => {
    const { entries } = await createContest()
    const purchase = await createPurchase(entries[0])
    await reportPayment(purchase, { refundStatus: 'failed' })
    for (const [role, acts] of [
      ['owner', 2],
      ['auditor', 0],
    ]) {
      const page = await (await staffVisitor(role)).get(`/admin/purchases/${purchase.id}`)
      assert.lengthOf(page.$('a[href$="/refund"], a[href$="/repayment"]'), acts)
    }
  })
})

test('a buyer is not charged a price that staff set while she was confirming', async ({
  assert,
}) => {
  const shop = await Shop.open()
  await shop.confirm()
  const owner = await staffVisitor()
  await owner.get(`/admin/packages/${shop.creditPackage.id}/edit`)
  await owner.submit(REASON, { priceYen: 1500, reason: '価格改定' })

  assert.include((await shop.order()).text, '¥1,500')
  assert.isEmpty(sandbox.stripe.sessions())
  await shop.order()
  assert.containSubset(sandbox.stripe.sessions(), [{ amount_total: 1500 }])
})
