import { test } from '@japa/runner'
import Papa from 'papaparse'
import keepBooks from '#jobs/keep_books'
import SiteSettings from '#models/site/site_settings'
import { readBalance } from '#services/books/balance_reading'
import { settleSession } from '#services/payments/stripe_sync'
import { runCommand } from '#tests/support/ace'
import { Shop } from '#tests/support/checkout'
import { travel, travelTo } from '#tests/support/clock'
import { TESTER } from '#tests/support/contest'
import { refusalOf, rows } from '#tests/support/database'
import { sandbox } from '#tests/support/environment'
import { emptyQueue } from '#tests/support/jobs'
import { createStrayPayment } from '#tests/support/payments'
import { staffVisitor } from '#tests/support/staff'

const parse = (csv) =>
  Papa.parse(csv.trim(), { header: true, dynamicTyping: true, skipEmptyLines: true }).data

const figuresOn = (page) =>
  Object.fromEntries(
    page
      .$('[data-figure]')
      .toArray()
      .map((it) => [it.attribs['data-figure'], page.$(it).text()])
  )

test.group('The books', (group) => {
  let shop
  let staff
  let stripe
  group.each.setup(emptyQueue)
  group.each.setup(async () => {
    shop = await Shop.open()
    staff = await staffVisitor('support')
    stripe = sandbox.stripe
  })

  const download = async (path) => parse((await staff.get(`/en/admin/exports/${path}`)).body)
  const journal = async () =>
    (await download('journal')).map((it) => `${it.Date} ${it.Kind} ${it.Amount} ${it.Tax}`)
  const monthOf = async (month) => (await runCommand('journal:export', '--month', month)).stdout

  test('have a row for each movement before Stripe’s balance is read, and fees after', async ({
    assert,
  }) => {
    const [refunded, disputed] = [await shop.buy(), await shop.buy()]
    travel({ days: 1 })
    await stripe.refund(refunded.sessionId, { amount: 333 })
    travel({ minutes: 1 })
    await stripe.refund(refunded.sessionId, { amount: 667, status: 'pending' })
    await stripe.dispute(disputed.sessionId, { amount: 400 })
    travel({ days: 1 })
    await stripe.failRefund(stripe.refunds(refunded.sessionId).find((it) => it.amount === 667).id)
    await stripe.closeDispute(disputed.sessionId, 'won')
    await staff.get(`/admin/purchases/payments/${refunded.paymentIntentId}/repayment`)
    await staff.submit('[name=reason]', { reason: 'By bank' })
    await createStrayPayment(500)

    const movements = [
      '2026-04-10 Sale 1000 90',
      '2026-04-10 Sale 1000 90',
      '2026-04-11 Refund -333 -30',
      '2026-04-11 Refund -667 -60',
      '2026-04-11 Chargeback -400 -36',
      '2026-04-12 Failed refund 667 60',
      '2026-04-12 Chargeback reversed 400 36',
      '2026-04-12 Outside repayment -667 -60',
      '2026-04-12 Payment that bought nothing 500 0',
    ]
    assert.deepEqual(await journal(), movements)

    await stripe.chargeFee(110)
    await stripe.sellElsewhere(5000)
    await Promise.all([readBalance(), readBalance()])
    assert.sameMembers(await journal(), [
      ...movements,
      '2026-04-10 Stripe fee -36 0',
      '2026-04-10 Stripe fee -36 0',
      '2026-04-11 Stripe fee -1500 0',
      '2026-04-12 Stripe fee -110 0',
    ])
    assert.equal(figuresOn(await staff.get('/admin/journal')).total, '−¥182')
  })

  test('take a movement from the balance when its webhook is lost, and only once', async ({
    assert,
  }) => {
    const { sessionId } = await shop.buy()
    stripe.webhooks.drop()
    await stripe.refund(sessionId, { amount: 300 })
    await stripe.dispute(sessionId, { amount: 700 })
    await readBalance()
    const before = await journal()
    assert.includeMembers(before, ['2026-04-10 Refund -300 -27', '2026-04-10 Chargeback -700 -63'])

    await settleSession(sessionId, 'reconciliation')
    assert.deepEqual(await journal(), before)
  })

  test('sum tax at each sale’s own rate', async ({ assert }) => {
    const first = await shop.buy()
    await (await SiteSettings.current()).revise({ taxRatePercent: 8 }, { by: TESTER })
    await shop.buy()
    await stripe.refund(first.sessionId, { amount: 450 })
    const page = await staff.get('/en/admin/journal?month=２０２６年４月')
    assert.deepEqual(page.textsOf('[aria-label="Tax by rate"] tbody :is(th, td)'), [
      ...['10%', '¥550', '¥50', '¥500'],
      ...['8%', '¥1,000', '¥74', '¥926'],
    ])
  })

  test('never change a past month, however late the news', async ({ assert }) => {
    travelTo('2026-04-30T23:50:00')
    const purchase = await shop.buy()
    const unheard = await shop.checkOut()
    stripe.webhooks.drop()
    await stripe.pay(unheard.sessionId)
    travelTo('2026-05-01T00:00:00')
    const april = await monthOf('2026-04')
    assert.match(
      april,
      /^\uFEFF仕訳番号,.*\r\n\d+,2026-04-30,2026-04-30 23:50:00,売上,1000,10,90,910,.*\r$/
    )

    await settleSession(unheard.sessionId, 'reconciliation')
    await stripe.refund(purchase.sessionId)
    await readBalance()
    // As a server whose clock is slow would.
    travelTo('2026-04-30T23:59:59')
    await createStrayPayment(500)
    travelTo('2026-05-01T00:00:01')

    assert.equal(await monthOf('2026-04'), april)
    assert.sameMembers(
      parse(await monthOf('2026-05')).map(
        (it) => `${it.計上日} ${it.発生日時} ${it['金額（税込）']}`
      ),
      [
        '2026-05-01 2026-04-30 23:50:00 1000',
        '2026-05-01 2026-05-01 00:00:00 -1000',
        '2026-05-01 2026-04-30 23:50:00 -36',
        '2026-05-01 2026-04-30 23:50:00 -36',
        '2026-05-01 2026-04-30 23:59:59 500',
      ]
    )
    for (const sql of ['update journal_entries set amount = 1', 'delete from journal_entries']) {
      assert.equal(await refusalOf(sql), 'journal_entries_append_only')
    }
    assert.equal(await refusalOf('update books set closed_before = null'), 'books_stay_closed')
  })

  test('tie each payout to the bank, and show what is not of this site', async ({ assert }) => {
    const [refunded] = [await shop.buy(), await shop.buy()]
    await stripe.refund(refunded.sessionId, { amount: 300 })
    await stripe.sellElsewhere(5000)
    await stripe.payOut()
    await staff.get('/en/admin/payouts')
    const list = await staff.submit('[name=page]')
    const page = await staff.get(list.$('tbody a').attr('href'))
    assert.deepEqual(figuresOn(page), {
      gross: '¥2,000',
      refunds: '−¥300',
      chargebacks: '¥0',
      fees: '−¥72',
      elsewhere: '¥4,820',
      paid_out: '¥6,448',
    })
    assert.sameMembers(
      (await download('payout-rows')).map((it) => `${it.Kind} ${it['After fees']}`),
      ['Sale 964', 'Sale 964', 'Refund -300', 'Not of this site 4820']
    )

    travel({ days: 3 })
    await stripe.failPayout(stripe.payouts()[0].id)
    await stripe.payOut()
    await readBalance()
    assert.deepEqual(
      (await download('payouts')).map((it) => [
        it.Status,
        it.Gross,
        it['Not of this site'],
        it.Payout,
      ]),
      [
        ['Failed', 2000, 4820, 6448],
        ['Paid', 0, 6448, 6448],
      ]
    )
  })

  test('say when Stripe refuses, and catch up afterwards', async ({ assert }) => {
    await shop.buy()
    stripe.configure({ denied: ['payout_read'] })
    await staff.get('/en/admin/journal')
    const page = await staff.submit('[name=page]')
    assert.include(page.notice, 'has not finished')
    assert.include(page.text, 'have not been read')
    const { exitCode, stdout, stderr } = await runCommand('journal:export', '--month', '2026-04')
    assert.deepEqual([exitCode, parse(stdout).length], [0, 1])
    assert.include(stderr, 'fees may be missing')

    stripe.configure({ denied: [] })
    assert.lengthOf(parse(await monthOf('2026-04')), 2)
    for (const month of ['2026-13', 'April', '2026-05']) {
      assert.equal((await runCommand('journal:export', '--month', month)).exitCode, 1, month)
    }
  })

  test('ask Stripe eight times on an idle day', async ({ assert }) => {
    await shop.buy()
    travel({ hours: 2 })
    await keepBooks.run()
    const before = stripe.requests().length
    for (let turn = 0; turn < 144; turn++) {
      travel({ seconds: keepBooks.everySeconds })
      await keepBooks.run()
    }
    assert.equal(stripe.requests().length - before, 8)
    assert.lengthOf(await rows(`select from journal_entries where kind = 'fee'`), 1)
  })
})
