import { setTimeout as sleep } from 'node:timers/promises'
import { test } from '@japa/runner'
import db from '@adonisjs/lucid/services/db'
import { PurchaseFactory } from '#database/factories/purchase_factory'
import carryOutRefunds from '#jobs/carry_out_refunds'
import Purchase from '#models/payments/purchase'
import VotingPeriod from '#models/voting_period'
import Refund from '#services/payments/refund'
import Settlement from '#services/payments/settlement'
import { Shop } from '#tests/support/checkout'
import { TESTER, castFreeVotes, countedVotes } from '#tests/support/contest'
import { count, refusalOf, rows } from '#tests/support/database'
import { sandbox } from '#tests/support/environment'
import { createPurchase, movePurchase, reportFor } from '#tests/support/payments'
import { needsRealServer } from '#tests/support/requirements'

const act = { by: TESTER, reason: 'ご依頼' }
const CERTIFY = `update voting_periods set certified_at = '2026-05-02'`

async function untilSomeoneWaits() {
  const waiting = `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`
  while ((await rows(waiting)).length === 0) await sleep(10)
}

test.group('Payments at the same moment', (group) => {
  let shop
  let stripe

  group.tap(needsRealServer)
  group.each.setup(async () => {
    shop = await Shop.open()
    stripe = sandbox.stripe
    stripe.webhooks.hold()
  })

  test('three paid events and the return page cast the votes once', async ({ assert }) => {
    const purchase = await shop.buy()
    const [event] = stripe.webhooks.held()
    const [page, ...statuses] = await Promise.all([
      shop.returnTo(purchase),
      ...[1, 2, 3].map(() => stripe.webhooks.deliver(event)),
    ])

    assert.deepEqual(statuses, [200, 200, 200])
    assert.equal(page.textOf('h1'), '10票を投票しました')
    assert.deepEqual([await count('votes'), await count('purchase_steps')], [10, 1])
  })

  test('all of a story’s events at once end as they would in order', async ({ assert }) => {
    const { sessionId } = await shop.buy()
    await stripe.dispute(sessionId)
    await stripe.closeDispute(sessionId, 'won')
    await stripe.refund(sessionId, { amount: 300 })
    const events = [...stripe.events(), ...stripe.events()]
    const statuses = await Promise.all(events.map((event) => stripe.webhooks.deliver(event)))

    assert.deepEqual([...new Set(statuses)], [200])
    assert.deepEqual([await count('votes'), await count('voidings')], [10, 1])
  })

  test('two staff and the job refund once', async ({ assert }) => {
    const purchase = await shop.buy()
    await shop.returnTo(purchase)
    await Promise.allSettled([
      Refund.ofPurchase(purchase, act),
      Refund.ofPurchase(purchase, act),
      carryOutRefunds.run(),
    ])

    assert.lengthOf(stripe.refunds(), 1)
    assert.equal(await count('voidings'), 1)
  })

  test('settlements, free votes and changes to the period do not deadlock', async ({ assert }) => {
    const purchases = []
    while (purchases.length < 6)
      purchases.push(await PurchaseFactory.merge({ entry: shop.entry }).with('buyer').create())
    const shutGate = () => db.transaction((trx) => VotingPeriod.shutGate(shop.period.id, trx))
    await Promise.all(
      purchases.flatMap((purchase) => [
        new Settlement(reportFor(purchase), 'webhook').run(),
        shutGate(),
        new Settlement(reportFor(purchase), 'return_page').run(),
        castFreeVotes(shop.entry),
      ])
    )

    assert.equal(await countedVotes(shop.entry), 66)
  })

  test('certifying waits for a checkout that is beginning, and then refuses', async ({
    assert,
  }) => {
    const trx = await db.transaction()
    await Purchase.begin({ ...shop, locale: 'ja' }, trx)
    const certifying = refusalOf(CERTIFY)
    await untilSomeoneWaits()
    await trx.commit()

    assert.equal(await certifying, 'period_purchases_settled')
  })

  test('what waits for a certification gets no votes: a {$self}')
    .with(['checkout', 'payment'])
    .run(async ({ assert }, kind) => {
      const failed = await createPurchase(shop.entry, { status: 'failed' })
      const trx = await db.transaction()
      await trx.rawQuery(CERTIFY)
      const late =
        kind === 'payment' ? movePurchase(failed, 'succeeded') : createPurchase(shop.entry)
      const outcome = late.then(
        ({ status }) => status,
        ({ code }) => code
      )
      await untilSomeoneWaits()
      await trx.commit()

      assert.equal(await outcome, kind === 'payment' ? 'refund_due' : 'E_VOTING_CLOSED')
      assert.equal(await count('votes'), 0)
    })
})
