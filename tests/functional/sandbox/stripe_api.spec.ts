import { test } from '@japa/runner'
import { now } from '#support/time/clock'
import { at, travel, travelTo } from '#tests/support/clock'
import { failureOf, standIn } from '#tests/support/stripe_stand_in'

test.group("The sandbox's Stripe API", () => {
  test('a session is paid, and its metadata goes where Stripe copies it', async ({ assert }) => {
    const { client, stripe, shop, open } = await standIn()
    const opened = await open({
      metadata: { a: 1 },
      payment_intent_data: { metadata: { b: '花' } },
    })
    assert.containSubset(opened, {
      status: 'open',
      payment_intent: null,
      amount_total: 1000,
      currency: 'jpy',
    })
    assert.isTrue(opened.url.endsWith(opened.id))

    travel({ minutes: 5 })
    await stripe.pay(opened.id)
    const session = await client.checkout.sessions.retrieve(opened.id, {
      expand: ['payment_intent.latest_charge'],
    })
    assert.containSubset(session, {
      status: 'complete',
      payment_status: 'paid',
      url: null,
      metadata: { a: '1' },
    })
    assert.containSubset(session.payment_intent.latest_charge, {
      created: opened.created + 300,
      metadata: { b: '花' },
    })
    assert.deepEqual(shop.types(), ['checkout.session.completed'])
  })

  test('it rejects what Stripe rejects', async ({ assert }) => {
    const { open, stripe, client, connect } = await standIn()
    const seconds = now().toUnixInteger()
    for (const [parameters, expected] of [
      [{ yen: 49 }, { code: 'amount_too_small' }],
      [{ yen: 99.5 }, { code: 'parameter_invalid_integer' }],
      [{ name: '' }, { param: 'line_items[0][price_data][product_data][name]' }],
      [{ payment_method_types: ['card'] }, { param: 'payment_method_types' }],
      [{ managed_payments: undefined }, { param: 'managed_payments' }],
      [{ colour: 'red' }, { code: 'parameter_unknown', param: 'colour' }],
      [{ expand: ['payment_intent.colour'] }, { param: 'expand' }],
      [{ mode: undefined }, { code: 'parameter_missing', param: 'mode' }],
      [{ expires_at: seconds + 1799 }, { param: 'expires_at' }],
      [{ expires_at: seconds + 86_401 }, { param: 'expires_at' }],
      [{ success_url: '/thanks' }, { code: 'url_invalid' }],
      [{ metadata: { note: 'x'.repeat(501) } }, { param: 'metadata[note]' }],
      [{ client_reference_id: 'x'.repeat(201) }, { param: 'client_reference_id' }],
      [{ yen: 119, allowed_payment_method_types: ['konbini'] }, { statusCode: 400 }],
    ]) {
      assert.containSubset(await failureOf(open(parameters)), {
        type: 'StripeInvalidRequestError',
        ...expected,
      })
    }
    assert.isEmpty(stripe.sessions())
    assert.containSubset(await failureOf(client.charges.retrieve('ch_x')), {
      statusCode: 404,
      code: 'resource_missing',
    })
    assert.containSubset(await failureOf(connect('sk_live_x').balance.retrieve()), {
      type: 'StripeAuthenticationError',
    })
  })

  test('a session expires by the clock, and only an open one can be expired', async ({
    assert,
  }) => {
    const { client, stripe, shop, open } = await standIn()
    const { id } = await open({ expires_at: now().toUnixInteger() + 1800 })
    await stripe.decline(id)
    travel({ seconds: 1799 })
    assert.equal(stripe.session(id).status, 'open')
    travel({ seconds: 1 })
    assert.containSubset(
      await client.checkout.sessions.retrieve(id, { expand: ['payment_intent'] }),
      { status: 'expired', payment_intent: { status: 'canceled' } }
    )

    const error = await failureOf(client.checkout.sessions.expire(id))
    assert.include(error.message, '"expired"')
    await assert.rejects(() => stripe.pay(id))
    await stripe.webhooks.idle()
    assert.deepEqual(shop.types(), ['checkout.session.expired'])
  })

  test('a konbini voucher is unpaid until settled, and lapses an hour after its last day', async ({
    assert,
  }) => {
    const { stripe, shop, open } = await standIn()
    const options = { payment_method_options: { konbini: { expires_after_days: 1 } } }
    const [kept, forgotten] = [await open(options), await open(options)]
    assert.containSubset(await stripe.payLater(kept.id), {
      status: 'complete',
      payment_status: 'unpaid',
    })
    await stripe.payLater(forgotten.id)

    travelTo('2026-04-11T23:59:59')
    await stripe.settle(kept.id)
    travel({ hours: 1, seconds: 1 })
    await stripe.tick()
    assert.deepEqual(
      shop.events.slice(2).map(({ type, created, data }) => [type, created, data.object.id]),
      [
        [
          'checkout.session.async_payment_succeeded',
          at('2026-04-11T23:59:59').toSeconds(),
          kept.id,
        ],
        ['checkout.session.async_payment_failed', at('2026-04-12T01:00').toSeconds(), forgotten.id],
      ]
    )
    assert.equal(stripe.events(kept.id)[0].data.object.payment_status, 'unpaid')
    assert.containSubset(await stripe.refund(kept.id), { status: 'requires_action' })
  })

  test('refunds add up, cannot exceed the payment, and give the money back on failing', async ({
    assert,
  }) => {
    const { client, stripe, shop, paid } = await standIn()
    const { payment_intent: intent } = await paid()
    const refund = (amount) => client.refunds.create({ payment_intent: intent, amount })
    await refund(300)
    assert.containSubset(await failureOf(refund(701)), { param: 'amount' })
    const rest = await refund()
    assert.containSubset(await failureOf(refund()), { code: 'charge_already_refunded' })
    await stripe.webhooks.idle()

    const charges = shop.events
      .filter(({ type }) => type === 'charge.refunded')
      .map(({ data }) => data.object)
    assert.deepEqual(
      charges.map((it) => [it.amount_refunded, it.refunded, it.refunds]),
      [
        [300, false, undefined],
        [1000, true, undefined],
      ]
    )
    assert.equal(stripe.balance(), 0)
    const listed = await client.refunds
      .list({ payment_intent: intent, limit: 1 })
      .autoPagingToArray({ limit: 9 })
    assert.deepEqual(
      listed.map(({ amount }) => amount),
      [700, 300]
    )

    await stripe.failRefund(rest.id)
    assert.equal(shop.types().at(-1), 'refund.failed')
    assert.containSubset(await client.balance.retrieve(), { available: [{ amount: 700 - 36 }] })
  })

  test('an inquiry takes nothing; a chargeback takes the money until it is won', async ({
    assert,
  }) => {
    const { client, stripe, paid } = await standIn()
    const [won, lost] = [await paid(), await paid({ yen: 3000 })]
    await stripe.dispute(won.id, { inquiry: true })
    assert.equal(stripe.balance(), 4000)
    await stripe.escalate(won.id)
    await stripe.dispute(lost.id)
    assert.equal(stripe.balance(), 0)
    assert.containSubset(
      await failureOf(client.refunds.create({ payment_intent: won.payment_intent })),
      { code: 'charge_disputed' }
    )

    await stripe.closeDispute(won.id, 'won')
    await stripe.closeDispute(lost.id, 'lost')
    assert.equal(stripe.balance(), 1000)
    const { data } = await client.disputes.list({ payment_intent: lost.payment_intent })
    assert.deepEqual(
      data.map(({ status, amount }) => [status, amount]),
      [['lost', 3000]]
    )
  })

  test('lists page newest first in both directions, with filters and expansion', async ({
    assert,
  }) => {
    const { client, stripe, open } = await standIn()
    const ids = []
    for (let n = 0; n < 5; n++) {
      const { id } = await open()
      ids.unshift(id)
      travel({ seconds: 1 })
    }
    await stripe.pay(ids[1])
    const listed = async (query) => {
      const found = await client.checkout.sessions
        .list({ limit: 2, ...query })
        .autoPagingToArray({ limit: 99 })
      return found.map(({ id }) => id)
    }

    assert.deepEqual(await listed(), ids)
    assert.deepEqual(await listed({ ending_before: ids[4] }), ids.slice(0, 4).reverse())
    assert.deepEqual(await listed({ created: { gte: now().toUnixInteger() - 2 } }), ids.slice(0, 2))
    const { data } = await client.checkout.sessions.list({
      status: 'complete',
      expand: ['data.payment_intent'],
    })
    assert.deepEqual(
      data.map((it) => it.payment_intent.status),
      ['succeeded']
    )
    assert.containSubset(await failureOf(listed({ client_reference_id: 'x' })), {
      code: 'parameter_unknown',
    })
    assert.containSubset(await failureOf(listed({ limit: 101 })), { param: 'limit' })
  })

  test('an idempotency key replays its first result for a day', async ({ assert }) => {
    const { stripe, open } = await standIn()
    const key = { idempotencyKey: 'one' }
    await failureOf(open({ locale: 'xx' }, key))
    const first = await open({}, key)
    const again = await open({}, key)
    assert.equal(again.id, first.id)
    assert.equal(again.lastResponse.headers['idempotent-replayed'], 'true')
    assert.containSubset(await failureOf(open({ yen: 500 }, key)), {
      type: 'StripeIdempotencyError',
    })

    travel({ hours: 25 })
    await open({}, key)
    assert.lengthOf(stripe.sessions(), 2)
  })
})
