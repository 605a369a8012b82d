import { test } from '@japa/runner'
import reconcilePurchases from '#jobs/reconcile_purchases'
import reconcileNightly from '#jobs/reconcile_purchases_nightly'
import Installation from '#models/installation'
import { heldMoney } from '#queries/payments/held_money'
import Refund from '#services/payments/refund'
import { runCommand } from '#tests/support/ace'
import { Shop, openForeignSession } from '#tests/support/checkout'
import { travel } from '#tests/support/clock'
import { TESTER, countedVotes } from '#tests/support/contest'
import { count } from '#tests/support/database'
import { sandbox } from '#tests/support/environment'
import { tamper } from '#tests/support/ledger'
import { createPurchase } from '#tests/support/payments'

async function reconcile() {
  const { stdout } = await runCommand('purchases:reconcile', '--json')
  return JSON.parse(stdout)
}

test.group('Reconciling', (group) => {
  let shop
  let stripe

  group.each.setup(async () => {
    shop = await Shop.open()
    stripe = sandbox.stripe
  })

  test('the job casts the votes whose webhook never came', async ({ assert }) => {
    stripe.webhooks.drop()
    await shop.buy()
    await reconcilePurchases.run()

    assert.equal(await countedVotes(shop.entry), 10)
  })

  test('the command finds missed refunds and disputes, and says what changed', async ({
    assert,
  }) => {
    const [refunded, disputed] = [await shop.buy(), await shop.buy(), await shop.buy()]
    stripe.webhooks.drop()
    travel({ days: 90 })
    const refund = await stripe.refund(refunded.sessionId)
    await stripe.dispute(disputed.sessionId)

    const { stdout, exitCode } = await runCommand('purchases:reconcile')
    assert.equal(exitCode, 0)
    assert.include(stdout, `${refunded.id}  succeeded -> refunded  paid 1000, refunded 1000`)
    assert.include(stdout, `${disputed.id}  succeeded -> disputed`)
    assert.include(stdout, 'Changes: 2')
    assert.equal(await countedVotes(shop.entry), 10)

    await stripe.failRefund(refund.id)
    await stripe.closeDispute(disputed.sessionId, 'won')
    assert.containSubset(await reconcile(), [
      { purchaseId: refunded.id, refunded: 0 },
      { purchaseId: disputed.id, to: 'succeeded' },
    ])
    assert.deepEqual(await reconcile(), [])
  })

  test('a payment whose purchase a restore lost is found on any page, and can be refunded', async ({
    assert,
  }) => {
    stripe.webhooks.drop()
    const { id } = await Installation.current()
    const namedIds = { purchase_id: crypto.randomUUID(), voter_id: '7' }
    await stripe.pay(await openForeignSession({ installation_id: id, ...namedIds }))
    const others = await Promise.all(Array.from({ length: 101 }, () => openForeignSession()))
    for (const other of others) await stripe.pay(other)

    assert.containSubset(await reconcile(), [{ problem: 'no_purchase', paid: 1000 }])
    assert.deepEqual([await count('payments'), await count('votes')], [1, 0])
    const [{ payment }] = await heldMoney()
    assert.deepEqual(payment.namedIds, namedIds)

    await new Refund(payment).request({ by: TESTER, reason: '復元' })
    assert.isEmpty(await heldMoney())
    assert.equal(stripe.balance(), 101_000)
  })

  test('the frequent job lists only what is recent, and the nightly one finds the rest', async ({
    assert,
  }) => {
    const [old, recent] = [await shop.buy(), await shop.buy()]
    stripe.webhooks.drop()
    await stripe.refund(old.sessionId)
    travel({ hours: 3 })
    await stripe.refund(recent.sessionId)

    await reconcilePurchases.run()
    assert.equal(await countedVotes(shop.entry), 10)
    await reconcileNightly.run()
    assert.equal(await countedVotes(shop.entry), 0)
  })

  test('the command names a payment that Stripe never took, or took for another amount', async ({
    assert,
  }) => {
    const [honest, inflated] = [await shop.buy(), await shop.buy()]
    const invented = await createPurchase(shop.entry)
    await tamper(`update payments set amount = 5000 where purchase_id = '${inflated.id}'`)

    const { exitCode, stderr } = await runCommand('purchases:reconcile')
    assert.equal(exitCode, 1)
    assert.include(stderr, `Payment ${invented.paymentIntentId} is recorded here`)
    assert.include(stderr, inflated.paymentIntentId)
    assert.notInclude(stderr, honest.paymentIntentId)
  })

  test('a refund that Stripe never made is taken off the books', async ({ assert }) => {
    const { id } = await shop.buy()
    await tamper(`update payments set refunded_amount = 1000, refund_status = 'succeeded'`)

    assert.containSubset(await reconcile(), [{ purchaseId: id, refunded: 0 }])
  })

  test('the command prints what it changed before Stripe stopped answering, and fails', async ({
    assert,
  }) => {
    stripe.webhooks.drop()
    const { id } = await shop.buy()
    stripe.faults.add({ on: 'GET /v1/refunds', status: 424 })
    const { exitCode, stdout, stderr } = await runCommand('purchases:reconcile')

    assert.equal(exitCode, 1)
    assert.include(stdout, `${id}  processing -> succeeded`)
    assert.include(stderr, 'Stripe could not be asked')
  })
})
