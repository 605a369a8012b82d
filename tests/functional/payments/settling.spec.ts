import * as fc from 'fast-check'
import { test } from '@japa/runner'
import logger from '@adonisjs/core/services/logger'
import db from '@adonisjs/lucid/services/db'
import payments from '#config/payments'
import { UserFactory } from '#database/factories/user_factory'
import { stripeClient } from '#gateways/stripe/client'
import { heldMoney } from '#queries/payments/held_money'
import PublicResults from '#queries/public_results'
import Settlement from '#services/payments/settlement'
import { now } from '#support/time/clock'
import { Shop, openForeignSession, override, takingsOf } from '#tests/support/checkout'
import { at, travel, travelTo } from '#tests/support/clock'
import { countedVotes } from '#tests/support/contest'
import { count, rows } from '#tests/support/database'
import { sandbox } from '#tests/support/environment'
import { createPurchase, reportFor } from '#tests/support/payments'
import { Visitor } from '#tests/support/visitor'

test.group('Settling', (group) => {
  let shop
  let stripe

  const outcomeOf = async (purchase) => [
    (await purchase.refresh()).status,
    await countedVotes(shop.entry),
  ]
  const eventsOf = ({ sessionId }, type) =>
    stripe.events(sessionId).filter((it) => it.type === type)

  group.each.setup(async () => {
    shop = await Shop.open()
    stripe = sandbox.stripe
  })

  test('the webhook casts the votes of a buyer who never comes back, once', async ({ assert }) => {
    stripe.webhooks.duplicate(3)
    const purchase = await shop.buy()

    assert.deepEqual(await outcomeOf(purchase), ['succeeded', 10])
    assert.equal(await count('votes'), 10)
    assert.equal(purchase.paymentIntentId, stripe.session(purchase.sessionId).payment_intent)
  })

  test('a webhook that is unsigned, altered or stale is refused', async ({ assert }) => {
    stripe.webhooks.hold()
    const purchase = await shop.buy()
    const payload = JSON.stringify(stripe.webhooks.held()[0], null, 2)
    const sign = (options) =>
      stripeClient().webhooks.generateTestHeaderString({
        payload,
        secret: 'whsec_sandbox',
        timestamp: now().toUnixInteger(),
        ...options,
      })
    const send = async (signature, body = payload) => {
      const headers = {
        'content-type': 'application/json',
        ...(signature && { 'stripe-signature': signature }),
      }
      return (await new Visitor().request('/webhooks/stripe', { method: 'POST', body, headers }))
        .status
    }

    assert.equal(await send(), 400)
    assert.equal(await send(sign({ secret: 'whsec_other' })), 400)
    assert.equal(await send(sign(), payload.replace('1000', '1')), 400)
    assert.equal(await send(sign(), ''), 400)
    assert.equal(await send(sign({ timestamp: now().toUnixInteger() - 301 })), 400)
    const hollow = '{"type":"charge.refunded"}'
    assert.equal(await send(sign({ payload: hollow }), hollow), 400)
    assert.deepEqual(await outcomeOf(purchase), ['processing', 0])

    assert.equal(await send(sign()), 200)
    assert.deepEqual(await outcomeOf(purchase), ['succeeded', 10])
  })

  test('a webhook gets no 2xx until its effect is saved', async ({ assert, cleanup }) => {
    override(logger, { level: 'silent' }, cleanup)
    stripe.webhooks.hold()
    const purchase = await shop.buy()
    const [event] = stripe.webhooks.held()

    stripe.faults.add({ status: 424 })
    assert.equal(await stripe.webhooks.deliver(event), 503)

    await db.rawQuery('alter table purchase_steps add constraint broken check (false)')
    const status = await stripe.webhooks.deliver(event)
    await db.rawQuery('alter table purchase_steps drop constraint broken')
    assert.equal(status, 500)
    assert.deepEqual([await count('payments'), await count('votes')], [0, 0])

    assert.equal(await stripe.webhooks.deliver(event), 200)
    assert.deepEqual(await outcomeOf(purchase), ['succeeded', 10])
  })

  test('a voucher casts votes when it is paid, and none when it lapses', async ({
    assert,
    cleanup,
  }) => {
    override(payments, { methods: ['card', 'konbini'] }, cleanup)
    const paid = await shop.checkOut()
    await stripe.payLater(paid.sessionId)
    const lapsed = await shop.checkOut()
    await stripe.payLater(lapsed.sessionId)
    assert.deepEqual(await outcomeOf(paid), ['processing', 0])
    assert.include((await shop.returnTo(paid)).text, 'コンビニでのお支払いをお待ちしています')

    await stripe.settle(paid.sessionId)
    await stripe.lapse(lapsed.sessionId)
    assert.deepEqual(await outcomeOf(paid), ['succeeded', 10])
    assert.deepEqual(await outcomeOf(lapsed), ['failed', 10])
  })

  test('a voucher’s payment has the same time by the {$self}')
    .with(['webhook', 'return page'])
    .run(async ({ assert, cleanup }, source) => {
      override(payments, { methods: ['konbini'] }, cleanup)
      const purchase = await shop.checkOut()
      await stripe.payLater(purchase.sessionId)
      stripe.webhooks.hold()
      travelTo('2026-04-11T09:00:00')
      await stripe.settle(purchase.sessionId)
      travel({ hours: 5 })
      await (source === 'webhook' ? stripe.webhooks.release() : shop.returnTo(purchase))

      assert.equal(+(await purchase.refresh()).paidAt, +at('2026-04-11T09:00:00'))
    })

  test('a payment in the last second counts, however late its webhook', async ({ assert }) => {
    travelTo('2026-04-30T23:59:59.900')
    stripe.webhooks.hold()
    const purchase = await shop.buy()
    travelTo('2026-05-02T12:00:00')
    await stripe.webhooks.release()

    assert.deepEqual(await outcomeOf(purchase), ['succeeded', 10])
  })

  test('charge.refunded alone takes the votes out of both rankings', async ({ assert }) => {
    const purchase = await shop.buy()
    stripe.webhooks.hold()
    await stripe.refund(purchase.sessionId)
    const [event] = eventsOf(purchase, 'charge.refunded')
    await stripe.webhooks.deliver({
      ...event,
      data: { object: { ...event.data.object, metadata: {} } },
    })

    const results = await PublicResults.ofActivePeriod()
    assert.deepEqual(await outcomeOf(purchase), ['refunded', 0])
    assert.equal(results.find(shop.entry.candidateId).votes, 0)
    assert.isEmpty((await results.supportersOf(shop.entry.candidateId)).top)
    assert.deepEqual(await takingsOf(purchase), { paid: 1000, refunded: 1000 })
  })

  test('a refund that is heard of before its payment leaves no votes', async ({ assert }) => {
    stripe.webhooks.hold()
    const purchase = await shop.buy()
    await stripe.refund(purchase.sessionId)

    for (const event of stripe.webhooks.held().toReversed()) {
      await stripe.webhooks.deliver(event)
      assert.deepEqual(await outcomeOf(purchase), ['refunded', 0])
    }
  })

  test('¥300 and then ¥700, each told twice, void the votes once', async ({ assert }) => {
    const purchase = await shop.buy()
    stripe.webhooks.duplicate(2)
    await stripe.refund(purchase.sessionId, { amount: 300 })
    assert.deepEqual(await outcomeOf(purchase), ['refunded', 0])
    assert.containSubset(await heldMoney(), [{ held: 700, cause: 'partial_refund' }])

    await stripe.refund(purchase.sessionId, { amount: 700 })
    assert.deepEqual(await takingsOf(purchase), { paid: 1000, refunded: 1000 })
    assert.equal(await count('voidings'), 1)
    assert.deepEqual(await rows('select votes from supporter_tallies'), [{ votes: 0 }])
    assert.isEmpty(await heldMoney())
  })

  test('a chargeback voids the votes, and then is {outcome}')
    .with([
      { outcome: 'lost', after: ['refunded', 0], voidings: 1, takings: { paid: 1000, lost: 1000 } },
      {
        outcome: 'won',
        after: ['succeeded', 10],
        voidings: 2,
        takings: { paid: 1000, kept: 1000 },
      },
    ])
    .run(async ({ assert }, { outcome, after, voidings, takings }) => {
      const purchase = await shop.buy()
      await stripe.dispute(purchase.sessionId)
      assert.deepEqual(await outcomeOf(purchase), ['disputed', 0])
      assert.deepEqual(await takingsOf(purchase), { paid: 1000, disputed: 1000 })

      await stripe.closeDispute(purchase.sessionId, outcome)
      assert.deepEqual(await outcomeOf(purchase), after)
      assert.deepEqual(await takingsOf(purchase), takings)
      assert.equal(await count('voidings'), voidings)
    })

  test('an inquiry changes nothing until it becomes a chargeback', async ({ assert }) => {
    const purchase = await shop.buy()
    await stripe.dispute(purchase.sessionId, { inquiry: true })
    assert.deepEqual(await outcomeOf(purchase), ['succeeded', 10])

    await stripe.escalate(purchase.sessionId)
    assert.deepEqual(await outcomeOf(purchase), ['disputed', 0])
  })

  test('a slow answer from Stripe cannot undo a later one', async ({ assert }) => {
    const purchase = await createPurchase(shop.entry)
    const { payment } = reportFor(purchase)
    for (const [reading, chargeback] of [
      [2, 'won'],
      [1, 'open'],
    ]) {
      const report = reportFor(purchase, { reading, payment: { ...payment, chargeback } })
      await new Settlement(report, 'webhook').run()
    }

    assert.deepEqual(await outcomeOf(purchase), ['succeeded', 10])
  })

  test('a payment with the {cause} casts nothing and is listed')
    .with([
      { cause: 'wrong_amount', forced: { amount: 999 } },
      { cause: 'wrong_currency', forced: { currency: 'usd' } },
      { cause: 'wrong_mode', forced: { livemode: true } },
    ])
    .run(async ({ assert }, { cause, forced }) => {
      const purchase = await shop.checkOut()
      await stripe.pay(purchase.sessionId, forced)

      assert.deepEqual(await outcomeOf(purchase), ['failed', 0])
      assert.containSubset(await heldMoney(), [{ cause, held: forced.amount ?? 1000 }])
      assert.include((await shop.returnTo(purchase)).text, 'お申し込みと一致しなかった')
    })

  test('a second session that names a purchase buys nothing more', async ({ assert }) => {
    const purchase = await shop.buy()
    await stripe.pay(await openForeignSession(stripe.paramsOf(purchase.sessionId).metadata))

    assert.deepEqual(await outcomeOf(purchase), ['succeeded', 10])
    assert.containSubset(await heldMoney(), [{ cause: 'wrong_session', held: 1000 }])
  })

  test('a refund of a payment that our key cannot see is acknowledged', async ({ assert }) => {
    const data = { object: { object: 'charge', payment_intent: 'pi_of_another_account' } }
    const body = JSON.stringify({ object: 'event', type: 'charge.refunded', livemode: false, data })
    const signature = stripeClient().webhooks.generateTestHeaderString({
      payload: body,
      secret: 'whsec_sandbox',
      timestamp: now().toUnixInteger(),
    })
    const headers = { 'content-type': 'application/json', 'stripe-signature': signature }
    const reply = await new Visitor().request('/webhooks/stripe', { method: 'POST', body, headers })

    assert.deepEqual([reply.status, await count('payments')], [200, 0])
  })

  test('another shop’s events are acknowledged and ignored', async ({ assert }) => {
    const purchase = await shop.checkOut()
    for (const metadata of [undefined, { installation_id: 'other', purchase_id: purchase.id }]) {
      const id = await openForeignSession(metadata)
      await stripe.pay(id)
      await stripe.refund(id, { amount: 1 })
      await stripe.dispute(id)
    }

    assert.deepEqual([...new Set(stripe.webhooks.attempts().map(({ status }) => status))], [200])
    assert.deepEqual(await outcomeOf(purchase), ['processing', 0])
    assert.equal(await count('payments'), 0)
  })

  test('any order and repetition of its events ends in the state that Stripe holds', async ({
    assert,
  }) => {
    const refund = (amount) => (id) => stripe.refund(id, { amount })
    const failRefund = (id) => stripe.failRefund(stripe.refunds(id)[0].id)
    const dispute = (id) => stripe.dispute(id)
    const close = (outcome) => (id) => stripe.closeDispute(id, outcome)
    const stories = [
      { steps: [], status: 'succeeded' },
      { steps: [refund(1000)], status: 'refunded' },
      { steps: [refund(300), refund(200)], status: 'refunded' },
      { steps: [refund(1000), failRefund], status: 'refunded' },
      { steps: [dispute], status: 'disputed' },
      { steps: [dispute, close('won')], status: 'succeeded' },
      { steps: [dispute, close('lost')], status: 'refunded' },
      { steps: [refund(300), dispute, close('won')], status: 'refunded' },
      { steps: [dispute, close('won'), dispute], status: 'disputed' },
    ]
    stripe.webhooks.hold()

    for (const [seed, { steps, status }] of stories.entries()) {
      const property = fc.asyncProperty(fc.gen(), async (draw) => {
        shop.visitor = Visitor.as(await UserFactory.create())
        const purchase = await shop.buy()
        const id = purchase.sessionId
        // Some events are delivered while the story is still unfolding, and all of them afterwards.
        for (const step of steps) {
          const early = draw(fc.shuffledSubarray, stripe.events(id))
          for (const event of early.slice(0, 2)) await stripe.webhooks.deliver(event)
          await step(id)
        }
        const events = stripe.events(id)
        const deliveries = [...events, ...draw(fc.subarray, events)]
        for (const event of draw(fc.shuffledSubarray, deliveries, {
          minLength: deliveries.length,
        })) {
          assert.equal(await stripe.webhooks.deliver(event), 200)
        }

        const { held = 0, kept = 0 } = await takingsOf(purchase)
        const where = { purchase_id: purchase.id }
        assert.equal((await purchase.refresh()).status, status)
        assert.equal(await count('counted_votes', where), status === 'succeeded' ? 10 : 0)
        assert.equal(await count('votes', where), 10)
        assert.equal(held + kept, stripe.balance(id))
      })
      await fc.assert(property, { seed, numRuns: 3, endOnFailure: true })
    }
  })
})
