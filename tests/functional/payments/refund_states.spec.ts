import { test } from '@japa/runner'
import Papa from 'papaparse'
import payments from '#config/payments'
import carryOutRefunds from '#jobs/carry_out_refunds'
import reconcileNightly from '#jobs/reconcile_purchases_nightly'
import { Shop, override, takingsOf } from '#tests/support/checkout'
import { travel } from '#tests/support/clock'
import { TESTER, countedVotes } from '#tests/support/contest'
import { rows } from '#tests/support/database'
import { sandbox } from '#tests/support/environment'
import { staffVisitor } from '#tests/support/staff'

const REASON = '[name=reason]'

let shop
let stripe
let owner

async function openShop() {
  shop = await Shop.open()
  stripe = sandbox.stripe
  owner = await staffVisitor()
}

const follow = (selector) => owner.get(owner.page.$(selector).first().attr('href'))

async function refund({ id }) {
  await owner.get(`/en/admin/purchases/${id}/refund`)
  const page = await owner.submit(REASON, { reason: 'Asked by the buyer' })
  await stripe.webhooks.idle()
  return page
}

async function repay(purchase) {
  await owner.get(`/en/admin/purchases/${purchase.id}`)
  await follow('a[href$="/repayment"]')
  return owner.submit(REASON, { reason: 'By bank transfer' })
}

async function buyBy(method) {
  const purchase = await shop.checkOut()
  if (method === 'konbini') {
    await stripe.payLater(purchase.sessionId)
    await stripe.settle(purchase.sessionId)
  } else {
    await stripe.pay(purchase.sessionId, { method })
  }
  return purchase
}

const herPage = ({ id }, part = '') => shop.visitor.get(`/en/me/purchases/${id}${part}`)

async function exported() {
  const { body } = await owner.get('/en/admin/exports/purchases')
  return Papa.parse(body, { header: true, dynamicTyping: true }).data[0]
}

/** The different things that the pages and the export call the shop's one purchase. */
async function wordsFor(purchase) {
  const pages = [
    await herPage(purchase),
    await shop.visitor.get('/en/me/purchases'),
    await owner.get('/en/admin/purchases'),
    await owner.get(`/en/admin/purchases/${purchase.id}`),
    await owner.get(`/en/admin/voters/${shop.buyer.id}`),
  ]
  const words = pages.map((page) => page.textOf('[data-state]'))
  if ((await purchase.refresh()).hasInvoice) {
    words.push((await herPage(purchase, '/invoice')).textOf('.invoice__mark strong'))
  }
  return [...new Set([...words, (await exported()).Status])]
}

async function attention() {
  const { $ } = await owner.get('/admin')
  const names = $('[data-attention]').map((_, it) => it.attribs['data-attention'])
  return names.toArray().filter((name) => /^(refunds|fraud)_/.test(name))
}

const unarrived = async () => (await owner.get('/en/admin/purchases/refunds')).textsOf('tbody tr')

test.group('A refund that has not arrived', (group) => {
  group.each.setup(openShop)

  test('by {method} reads "{word}" everywhere, until the money is back')
    .with([
      {
        method: 'card',
        word: 'Refund under way',
        item: 'refunds_short',
        listed: /does not cover it.*goes by itself/,
        arrive: () => stripe.topUp(5000),
      },
      {
        method: 'paypay',
        word: 'Refund failed',
        item: 'refunds_failed',
        listed: /does not cover it.*refund again/,
        arrive: (purchase) => stripe.topUp(5000).then(() => refund(purchase)),
      },
      {
        method: 'konbini',
        word: 'Refund needs bank details',
        item: 'refunds_waiting',
        listed: /not entered her bank details.*45 days/,
        arrive: () => stripe.completeRefund(stripe.refunds()[0].id),
      },
    ])
    .run(async ({ assert, cleanup }, { method, word, item, listed, arrive }) => {
      override(payments, { methods: [method] }, cleanup)
      stripe.configure({ refundsNeedBalance: method !== 'konbini' })
      const purchase = await buyBy(method)
      assert.notEqual((await refund(purchase)).notice, 'Refunded.')

      assert.deepEqual(await wordsFor(purchase), [word])
      assert.notInclude((await herPage(purchase, '/invoice')).text, 'of this has been returned')
      assert.equal((await exported()).Refunded, 0)
      assert.notInclude(
        (await owner.get(`/en/admin/purchases/${purchase.id}`)).textOf('main'),
        'Refunded'
      )
      assert.equal(await countedVotes(shop.entry), 0)
      assert.deepEqual(await attention(), [item])
      assert.match((await unarrived())[0], listed)
      assert.isEmpty((await owner.get('/admin/purchases?status=refunded')).textsOf('tbody tr'))

      await arrive(purchase)
      assert.deepEqual(await wordsFor(purchase), ['Refunded'])
      assert.deepEqual(await takingsOf(purchase), { paid: 1000, refunded: 1000 })
      assert.deepEqual([await attention(), await unarrived()], [[], []])
    })

  test('keeps its own record, which reconciliation brings up to date', async ({ assert }) => {
    const { sessionId } = await shop.buy()
    const first = await stripe.refund(sessionId, { amount: 300 })
    travel({ hours: 1 })
    const second = await stripe.refund(sessionId, { amount: 700, status: 'pending' })
    stripe.webhooks.drop()
    await stripe.failRefund(first.id, 'expired_or_canceled_card')
    await stripe.cancelRefund(second.id)
    await reconcileNightly.run()

    const columns = 'id, amount, status, reason, succeeded_at < failed_at as came_back'
    const records = await rows(`select ${columns} from stripe_refunds order by created_at`)
    assert.deepEqual(records.map(Object.values), [
      [first.id, 300, 'failed', 'expired_or_canceled_card', true],
      [second.id, 700, 'failed', 'canceled', null],
    ])
  })

  test('a bulk refund warns of a short balance, and is not done while one waits', async ({
    assert,
  }) => {
    stripe.configure({ refundsNeedBalance: true })
    await shop.buy()
    await shop.buy()
    await shop.entry.withdraw({ by: TESTER, reason: '辞退' })
    const path = `/en/admin/purchases/withdrawn/${shop.entry.id}`
    assert.include((await owner.get(`${path}/refund`)).text, '¥1,928, which is ¥72 short')
    await owner.submit(REASON, { reason: 'She withdrew' })
    await carryOutRefunds.run()
    await stripe.webhooks.idle()

    const { text } = await owner.get(path)
    assert.include(text, '1 of 2')
    assert.notInclude(text, 'Nothing is left')
    stripe.configure({ denied: ['balance_read'] })
    assert.include((await owner.get(`${path}/refund`)).text, 'could not be read')
  })
})

test.group('A refund that Stripe refuses', (group) => {
  group.each.setup(openShop)

  const refuse = () =>
    stripe.faults.add({ on: 'POST /v1/refunds', status: 400, code: 'charge_expired' })

  test('can be repaid another way, which voids the votes and takes the sale out', async ({
    assert,
  }) => {
    const purchase = await shop.buy()
    refuse()
    assert.match((await refund(purchase)).text, /did not refund.*\(charge_expired\)/)
    assert.equal(await countedVotes(shop.entry), 10)

    const asked = await follow('a[href$="/repayment"]')
    assert.match(asked.text, /¥1,000 is recorded.*10 votes for アリサ are voided/)
    await owner.submit(REASON, { reason: 'By bank transfer' })
    owner.page = asked
    await owner.submit(REASON, { reason: 'Pressed twice' })

    assert.equal(await countedVotes(shop.entry), 0)
    assert.deepEqual(await takingsOf(purchase), { paid: 1000, repaid: 1000 })
    assert.deepEqual(await rows('select amount, reason from repayments'), [
      { amount: 1000, reason: 'By bank transfer' },
    ])
    assert.deepEqual([await wordsFor(purchase), await attention()], [['Refunded'], []])
  })

  test('after it was queued is logged, and listed until staff decide', async ({ assert }) => {
    const purchase = await shop.buy()
    stripe.faults.add({ status: 424 })
    await refund(purchase)
    refuse()
    await carryOutRefunds.run()

    assert.deepEqual(await attention(), ['refunds_failed'])
    const { text } = await owner.get('/en/admin/changes')
    assert.match(text, /Refused a refund.*Asked for a refund/)
    assert.notInclude(text, 'Refunded a payment')

    await unarrived()
    await follow('tbody a')
    await follow('a[href$="/dismissal"]')
    await owner.submit(REASON, { reason: 'She wants to keep her votes' })
    assert.deepEqual([await attention(), await countedVotes(shop.entry)], [[], 10])
  })
})

test.group('Money settled by staff', (group) => {
  group.each.setup(openShop)

  test('a mismatched payment reads as refunded once it is', async ({ assert }) => {
    const purchase = await shop.checkOut()
    await stripe.pay(purchase.sessionId, { amount: 999 })
    assert.deepEqual(await wordsFor(purchase), ['Payment does not match'])

    await repay(purchase)
    assert.deepEqual(await wordsFor(purchase), ['Refunded'])
    assert.match((await herPage(purchase)).text, /was refunded.*Returned to you ?¥999/)
  })

  test('her page and invoice add a refund and a repayment up alike', async ({ assert }) => {
    const purchase = await shop.buy()
    await stripe.refund(purchase.sessionId, { amount: 200 })
    assert.deepEqual(await wordsFor(purchase), ['Partly refunded'])
    assert.match((await herPage(purchase)).text, /Returned to you ?¥200 Not yet returned ?¥800/)

    await repay(purchase)
    assert.match((await herPage(purchase)).text, /Returned to you ?¥1,000/)
    assert.include((await herPage(purchase, '/invoice')).text, '¥1,000 of this has been returned')
  })

  test('a {$self} is not made for another amount than was shown')
    .with(['repayment', 'refund'])
    .run(async ({ assert }, act) => {
      const purchase = await shop.buy()
      const { id } = await stripe.refund(purchase.sessionId, { amount: 200 })
      await owner.get(`/en/admin/purchases/payments/${purchase.paymentIntentId}/${act}`)
      await stripe.failRefund(id)
      const { text } = await owner.submit(REASON, { reason: 'Sent ¥800' })

      assert.match(text, /changed.*¥1,000 (is recorded|goes back)/)
      assert.deepEqual(await takingsOf(purchase), { paid: 1000, held: 1000 })
    })
})

test.group("Word from the card's issuer", (group) => {
  group.each.setup(openShop)

  test('a dispute prevented by a {prevented} goes by whether money moved')
    .with([
      { prevented: 'block', votes: 10, takings: { kept: 1000 } },
      { prevented: 'resolution', votes: 0, takings: { lost: 1000 } },
      { prevented: 'refund', votes: 0, takings: { refunded: 1000 } },
    ])
    .run(async ({ assert }, { prevented, votes, takings }) => {
      const [heard, missed] = [await shop.buy(), await shop.buy()]
      await stripe.dispute(heard.sessionId, { prevented })
      await stripe.webhooks.deliver(stripe.events(heard.sessionId)[0].id)
      assert.deepEqual(await takingsOf(heard), { paid: 1000, ...takings })

      stripe.webhooks.drop()
      await stripe.dispute(missed.sessionId, { prevented })
      await reconcileNightly.run()
      assert.deepEqual(await takingsOf(missed), { paid: 1000, ...takings })
      assert.equal(await countedVotes(shop.entry), 2 * votes)
    })

  test('a fraud warning is listed, also before certifying, until it is dealt with', async ({
    assert,
  }) => {
    const [heard, missed] = [await shop.buy(), await shop.buy()]
    await stripe.warnOfFraud(heard.sessionId)
    await stripe.warnOfFraud((await stripe.sellElsewhere(500)).id)
    assert.deepEqual(await attention(), ['fraud_warnings'])
    stripe.configure({ enabledEvents: ['checkout.session.completed'] })
    await stripe.warnOfFraud(missed.sessionId)
    await reconcileNightly.run()

    await shop.period.close({ by: TESTER, reason: '終了' })
    travel({ minutes: 5 })
    const certifying = await owner.get(`/en/admin/ledger/${shop.period.id}/certification/new`)
    assert.include(certifying.textOf('[data-fraud-warnings]'), '2 counted purchases')
    await follow('[data-fraud-warnings]')
    await follow('tbody a[href$="/refund"]')
    await owner.submit(REASON, { reason: 'Stolen card' })
    assert.equal(await countedVotes(shop.entry), 10)

    await owner.get('/en/admin/purchases/fraud-warnings')
    await follow('tbody th a')
    await follow('a[href$="/dismissal"]')
    await owner.submit(REASON, { reason: 'The cardholder confirmed it' })
    await reconcileNightly.run()
    assert.deepEqual([await attention(), await countedVotes(shop.entry)], [[], 10])
  })
})
