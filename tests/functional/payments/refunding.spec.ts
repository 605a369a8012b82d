import { test } from '@japa/runner'
import payments from '#config/payments'
import { EntryFactory } from '#database/factories/entry_factory'
import { PurchaseFactory } from '#database/factories/purchase_factory'
import carryOutRefunds from '#jobs/carry_out_refunds'
import expireCheckouts from '#jobs/expire_checkouts'
import Payment from '#models/payments/payment'
import { heldMoney } from '#queries/payments/held_money'
import { purchaseHistory } from '#queries/payments/purchase_history'
import { refundProgress } from '#queries/payments/refund_progress'
import Refund from '#services/payments/refund'
import { Shop, override, takingsOf } from '#tests/support/checkout'
import { at, travel, travelTo } from '#tests/support/clock'
import { TESTER, countedVotes } from '#tests/support/contest'
import { count } from '#tests/support/database'
import { sandbox } from '#tests/support/environment'
import { createPurchase } from '#tests/support/payments'

const act = { by: TESTER, reason: 'ご依頼' }

let shop
let stripe

async function openShop() {
  shop = await Shop.open()
  stripe = sandbox.stripe
  // The jobs and verbs must not depend on webhooks.
  stripe.webhooks.drop()
}

async function buy() {
  const purchase = await shop.buy()
  await shop.returnTo(purchase)
  return purchase.refresh()
}

const statusOf = async (purchase) => (await purchase.refresh()).status

const CHANGES = [
  { name: 'the close', change: () => travelTo('2026-05-01T00:00:00'), cause: '締切までに' },
  { name: 'an early close', change: () => shop.period.close(act), cause: '締切までに' },
  { name: 'a withdrawal', change: () => shop.entry.withdraw(act), cause: '辞退したため' },
]

test.group('Open checkouts', (group) => {
  group.each.setup(openShop)

  test('stay open until {name}, and are then expired')
    .with([
      ...CHANGES,
      { name: 'a ban', change: () => shop.buyer.ban(act) },
      { name: 'a deletion', change: () => shop.buyer.deleteAccount() },
    ])
    .run(async ({ assert }, { change }) => {
      travelTo('2026-04-30T23:59:00')
      const purchase = await shop.checkOut()
      await expireCheckouts.run()
      assert.equal(stripe.session(purchase.sessionId).status, 'open')

      await change()
      await expireCheckouts.run()
      assert.equal(stripe.session(purchase.sessionId).status, 'expired')
      assert.equal(await statusOf(purchase), 'failed')
    })

  test('expiring one that has just expired, or just been paid, follows Stripe', async ({
    assert,
  }) => {
    const expired = await shop.checkOut()
    await stripe.expire(expired.sessionId)
    await shop.creditPackage.merge({ priceYen: 2000 }).save()
    const paid = await shop.buy()
    travelTo('2026-05-01T00:00:00')
    await expireCheckouts.run()

    assert.deepEqual([await statusOf(expired), await statusOf(paid)], ['failed', 'succeeded'])
  })

  test('one that a deleted buyer pays anyway counts', async ({ assert }) => {
    const purchase = await shop.checkOut()
    await shop.buyer.deleteAccount()
    await stripe.pay(purchase.sessionId)
    await expireCheckouts.run()

    assert.equal(await countedVotes(shop.entry), 10)
  })

  test('a purchase cut off before it had a session fails after two minutes', async ({ assert }) => {
    const purchase = await PurchaseFactory.merge({ entry: shop.entry }).with('buyer').create()
    await expireCheckouts.run()
    assert.equal(await statusOf(purchase), 'processing')

    travel({ minutes: 3 })
    await expireCheckouts.run()
    assert.equal(await statusOf(purchase), 'failed')
  })

  test('one paid after {name} is refunded by itself, and she is told why')
    .with(CHANGES)
    .run(async ({ assert }, { change, cause }) => {
      travelTo('2026-04-30T23:59:00')
      const purchase = await shop.checkOut()
      await change()
      await stripe.pay(purchase.sessionId)
      assert.include((await shop.returnTo(purchase)).text, cause)
      assert.containSubset(await heldMoney(), [{ cause: 'refund_due', held: 1000 }])

      await carryOutRefunds.run()
      assert.equal(await statusOf(purchase), 'refunded')
      assert.equal(stripe.balance(), 0)
      assert.equal(await count('votes'), 0)
      assert.include((await shop.returnTo(purchase)).text, cause)
    })

  test('extending the period does not revive a payment due for refund', async ({ assert }) => {
    travelTo('2026-04-30T23:59:00')
    const purchase = await shop.checkOut()
    travel({ minutes: 2 })
    stripe.webhooks.resume()
    await stripe.pay(purchase.sessionId)
    const { startsAt } = shop.period
    await shop.period.reschedule({ startsAt, endsAt: at('2026-05-05T23:59:59') }, act)
    await stripe.webhooks.deliver(stripe.events()[0])
    await stripe.dispute(purchase.sessionId)
    await carryOutRefunds.run()
    await stripe.closeDispute(purchase.sessionId, 'won')
    assert.equal(await statusOf(purchase), 'refund_due')

    stripe.webhooks.drop()
    await carryOutRefunds.run()
    assert.equal(await statusOf(purchase), 'refunded')
    assert.equal(await count('votes'), 0)
  })
})

test.group('Refunds by staff', (group) => {
  group.each.setup(openShop)

  test('give back the whole price, void the votes and enter the history', async ({ assert }) => {
    const purchase = await buy()
    travel({ minutes: 1 })

    assert.equal(await Refund.ofPurchase(purchase, act), 'refunded')
    assert.containSubset(stripe.refunds(), [{ amount: 1000, currency: 'jpy' }])
    assert.equal(await countedVotes(shop.entry), 0)
    assert.deepEqual(
      (await purchaseHistory(purchase)).map(({ name, by, reason }) => [name, by, reason]),
      [
        ['processing', 'checkout', null],
        ['succeeded', 'return_page', null],
        ['payment.refund', 'test', 'ご依頼'],
        ['refunded', 'refund', null],
      ]
    )
  })

  test('need a reason and something that Stripe can refund', async ({ assert }) => {
    const attempt = async (status, reason = 'x') =>
      Refund.ofPurchase(await createPurchase(shop.entry, { status }), { by: TESTER, reason })

    await assert.rejects(() => attempt('succeeded', ' '), /reason is required/)
    await assert.rejects(() => attempt('processing'), /nothing left/)
    await assert.rejects(() => attempt('refunded'), /nothing left/)
    await assert.rejects(() => attempt('disputed'), /charged back/)
    assert.isEmpty(stripe.requests())
  })

  test('are finished by the job when Stripe is away, and made once', async ({ assert }) => {
    const purchase = await buy()
    stripe.faults.add({ status: 424, times: 2 })
    assert.equal(await Refund.ofPurchase(purchase, act), 'queued')
    await assert.rejects(() => carryOutRefunds.run())
    assert.equal(await statusOf(purchase), 'succeeded')

    stripe.faults.add({ on: 'GET', status: 424 })
    await assert.rejects(() => carryOutRefunds.run())
    await carryOutRefunds.run()
    assert.equal(await statusOf(purchase), 'refunded')
    assert.lengthOf(stripe.refunds(), 1)
    assert.equal(await count('payments', { refund_wanted_at: null }), 1)
  })

  test('that Stripe refuses say why, and are not tried for ever', async ({ assert }) => {
    const unknownToStripe = await createPurchase(shop.entry)
    assert.equal(await Refund.ofPurchase(unknownToStripe, act), 'failed')

    const calls = stripe.requests().length
    await carryOutRefunds.run()
    assert.lengthOf(stripe.requests(), calls)
    assert.equal(await countedVotes(shop.entry), 10)
  })

  test('a failed refund is held until it is {name}')
    .with([
      {
        name: 'retried',
        settle: (payment) => new Refund(payment).request(act),
        column: 'refunded',
      },
      {
        name: 'repaid another way',
        settle: (payment) => payment.recordRepayment(act),
        column: 'repaid',
      },
    ])
    .run(async ({ assert }, { settle, column }) => {
      const purchase = await buy()
      stripe.webhooks.resume()
      await stripe.failRefund((await stripe.refund(purchase.sessionId)).id)
      stripe.webhooks.drop()
      const [{ payment, cause }] = await heldMoney()
      assert.equal(cause, 'refund_failed')
      assert.include((await shop.returnTo(purchase)).text, '返金ができませんでした')

      await settle(payment)
      assert.deepEqual(await takingsOf(purchase), { paid: 1000, [column]: 1000 })
      assert.equal(await statusOf(purchase), 'refunded')
      await assert.rejects(() => new Refund(payment).request(act), /nothing left/)
      await assert.rejects(() => payment.recordRepayment(act), /No money/)
    })

  test('no repayment is recorded for counted votes, or during a refund', async ({ assert }) => {
    for (const [status, message] of [
      ['succeeded', /No money/],
      ['refund_due', /under way/],
    ]) {
      const { paymentIntentId } = await createPurchase(shop.entry, { status })
      const payment = await Payment.findOrFail(paymentIntentId)
      await assert.rejects(() => payment.recordRepayment(act), message)
    }
  })

  test('of a konbini payment wait for her bank details', async ({ assert, cleanup }) => {
    override(payments, { methods: ['konbini'] }, cleanup)
    const purchase = await shop.checkOut()
    await stripe.payLater(purchase.sessionId)
    await stripe.settle(purchase.sessionId)
    await shop.returnTo(purchase)
    await Refund.ofPurchase(purchase, act)

    assert.include((await shop.returnTo(purchase)).text, '返金先の口座をご入力ください')
    assert.equal(await countedVotes(shop.entry), 0)
  })

  test('of a free package take its votes back', async ({ assert }) => {
    const purchase = await createPurchase(shop.entry, { priceYen: 0 })
    await Refund.ofPurchase(purchase, act)

    assert.equal(await countedVotes(shop.entry), 0)
    await assert.rejects(() => Refund.ofPurchase(purchase, act), /nothing left/)
  })

  test('of all a withdrawn candidate’s purchases run as a job, with progress', async ({
    assert,
  }) => {
    const { entry, period } = shop
    for (let n = 0; n < 5; n++) await buy()
    await createPurchase(entry, { status: 'disputed' })
    const others = await createPurchase(
      await EntryFactory.merge({ period }).with('candidate').create()
    )
    await assert.rejects(() => Refund.requestAllFor(entry, act), /withdrawn/)

    await entry.withdraw(act)
    assert.equal(await Refund.requestAllFor(entry, act), 5)
    assert.equal(await Refund.requestAllFor(entry, act), 0)
    assert.containSubset(await refundProgress(entry), {
      total: 6,
      refunded: 0,
      waiting: 5,
      stuck: 1,
    })

    stripe.faults.add({ status: 424 })
    await assert.rejects(() => carryOutRefunds.run())
    assert.containSubset(await refundProgress(entry), {
      total: 6,
      refunded: 4,
      waiting: 1,
      stuck: 1,
    })

    await carryOutRefunds.run()
    assert.containSubset(await refundProgress(entry), {
      total: 6,
      refunded: 5,
      waiting: 0,
      stuck: 1,
    })
    assert.equal(stripe.balance(), 0)
    assert.equal(await statusOf(others), 'succeeded')
  })
})
