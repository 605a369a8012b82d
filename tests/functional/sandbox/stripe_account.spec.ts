import { test } from '@japa/runner'
import { travel } from '#tests/support/clock'
import { failureOf, standIn } from '#tests/support/stripe_stand_in'
import { Visitor } from '#tests/support/visitor'

test.group("The sandbox's balance and account", () => {
  test('a payout is the sum of its balance transactions, fees included', async ({ assert }) => {
    const { client, stripe, paid } = await standIn()
    const [first, second] = [await paid({ yen: 5000 }), await paid()]
    await stripe.failRefund((await stripe.refund(first.id, { amount: 300 })).id)
    await stripe.dispute(second.id)
    await stripe.closeDispute(second.id, 'won')
    await stripe.sellElsewhere(2000)
    const { id } = await stripe.payOut()
    await paid()

    const { data } = await client.balanceTransactions.list({ payout: id, expand: ['data.source'] })
    assert.deepEqual(
      data.reverse().map((it) => [it.reporting_category, it.source.object, it.amount, it.fee]),
      [
        ['charge', 'charge', 5000, 180],
        ['charge', 'charge', 1000, 36],
        ['refund', 'refund', -300, 0],
        ['refund_failure', 'refund', 300, 0],
        ['dispute', 'dispute', -1000, 1500],
        ['dispute_reversal', 'dispute', 1000, 0],
        ['charge', 'charge', 2000, 72],
        ['payout', 'payout', -6212, 0],
      ]
    )
    assert.containSubset(await client.payouts.retrieve(id), { amount: 6212, status: 'paid' })
    assert.lengthOf((await client.balanceTransactions.list({ type: 'adjustment' })).data, 2)

    await stripe.failPayout(id)
    await stripe.chargeFee(64)
    assert.containSubset(await stripe.payOut(), { amount: 6212 + 964 - 64 })
  })

  test("on a short balance a card's refund waits, and any other fails", async ({ assert }) => {
    const { client, stripe, open, paid } = await standIn()
    stripe.configure({ refundsNeedBalance: true, settlementDays: 4 })
    const [small, large] = [await paid(), await paid({ yen: 9000 })]
    const wallet = await stripe.pay((await open()).id, { method: 'paypay' })
    const refund = ({ payment_intent }) => client.refunds.create({ payment_intent })
    assert.containSubset(await client.balance.retrieve(), { available: [{ amount: 0 }] })
    assert.containSubset(await refund(wallet), {
      status: 'failed',
      failure_reason: 'insufficient_funds',
    })
    assert.containSubset(await refund(small), {
      status: 'pending',
      pending_reason: 'insufficient_funds',
      balance_transaction: null,
    })

    await stripe.webhooks.idle()
    travel({ days: 4 })
    assert.containSubset(stripe.refunds(small.id), [{ status: 'succeeded' }])
    await stripe.payOut()
    await refund(large)
    await stripe.webhooks.idle()
    travel({ days: 45 })
    await stripe.tick()
    assert.containSubset(stripe.refunds(large.id), [{ failure_reason: 'insufficient_funds' }])
    assert.deepEqual(stripe.funds(), { available: 0, pending: 0 })
  })

  test('a voucher has a page, and can be paid just after it expires', async ({ assert }) => {
    const { client, stripe, open } = await standIn()
    const { id, payment_intent: intent } = await stripe.payLater((await open()).id)
    const { next_action: action } = await client.paymentIntents.retrieve(intent)
    const buyer = new Visitor()
    await buyer.get(action.konbini_display_details.hosted_voucher_url)
    travel({ days: 3, hours: 12, minutes: 30 })
    await buyer.submit('[value=settle]', { outcome: 'settle' })
    const paidEvent = stripe.events(id).at(-1)
    assert.equal(paidEvent.type, 'checkout.session.async_payment_succeeded')
    assert.isAbove(paidEvent.created, action.konbini_display_details.expires_at)
  })

  test('of prevented disputes, only a resolution takes the money', async ({ assert }) => {
    const { stripe, paid } = await standIn()
    const outcomes = []
    for (const prevented of ['block', 'resolution', 'refund']) {
      const { id } = await paid()
      const dispute = await stripe.dispute(id, { prevented })
      const { case_type: type } = dispute.payment_method_details.card
      outcomes.push([type, dispute.balance_transactions.length, stripe.balance(id)])
    }
    assert.deepEqual(outcomes, [
      ['block', 0, 1000],
      ['resolution', 1, 0],
      ['resolution', 0, 0],
    ])
  })

  test("the account's settings decide what a key and an endpoint get", async ({ assert }) => {
    const { client, stripe, shop, open } = await standIn()
    stripe.configure({
      methods: ['card'],
      denied: ['payment_intent_read'],
      checkoutOrigin: 'https://pay.example.com',
      enabledEvents: ['checkout.session.completed'],
    })
    const { id, url, payment_method_types: methods } = await open()
    assert.deepEqual([url, methods], [`https://pay.example.com/c/pay/${id}`, ['card']])
    const expanded = client.checkout.sessions.retrieve(id, { expand: ['payment_intent'] })
    assert.containSubset(await failureOf(expanded), { type: 'StripePermissionError' })

    await stripe.pay(id)
    await stripe.warnOfFraud(id)
    assert.deepEqual(shop.types(), ['checkout.session.completed'])
    assert.containSubset((await client.radar.earlyFraudWarnings.list()).data, [
      { actionable: true },
    ])

    stripe.configure({ requestsPerSecond: 2 })
    const calls = await Promise.allSettled([1, 2, 3].map(() => client.balance.retrieve()))
    assert.deepEqual(
      calls.flatMap(({ reason }) => reason?.statusCode ?? []),
      [429]
    )
  })
})
