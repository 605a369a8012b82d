import { test } from '@japa/runner'
import logger from '@adonisjs/core/services/logger'
import payments from '#config/payments'
import { availableYen } from '#gateways/stripe/account'
import checkStripeAccount from '#jobs/check_stripe_account'
import reconcilePurchases from '#jobs/reconcile_purchases'
import { nightsBetweenReadings } from '#services/payments/reconciliation_rounds'
import { jobQueue } from '#support/queue/queue'
import { runCommand } from '#tests/support/ace'
import { Shop, override } from '#tests/support/checkout'
import { travel } from '#tests/support/clock'
import { countedVotes } from '#tests/support/contest'
import { count, rows } from '#tests/support/database'
import { sandbox } from '#tests/support/environment'
import { staffVisitor } from '#tests/support/staff'

let shop
let stripe

async function openShop(running) {
  shop = await Shop.open()
  stripe = sandbox.stripe
  override(logger, { level: 'silent' }, (undo) => running.cleanup(undo))
}

async function packagesOffered() {
  return (await shop.visitor.get(`/candidates/${shop.entry.candidateId}`)).$('a.package').length
}

test.group('A restricted key', (group) => {
  group.each.setup(openShop)

  test('without {$self} sells nothing, and staff are told why')
    .with(
      ['checkout_session', 'payment_intent', 'charge', 'refund', 'dispute', 'event'].map(
        (it) => `${it}_read`
      )
    )
    .run(async ({ assert }, permission) => {
      stripe.configure({ denied: [permission] })
      await shop.confirm('/en')
      assert.notInclude((await shop.order()).text, 'not answering')

      assert.deepEqual(
        [stripe.sessions(), await count('purchases'), await packagesOffered()],
        [[], 0, 0]
      )
      const dashboard = await (await staffVisitor()).get('/en/admin')
      assert.match(dashboard.textOf('[data-attention=stripe_key]'), /It lacks: [\w ]+ \(read\)\./)
    })

  test('that loses a permission stops sales until it has it back, and no payment is lost', async ({
    assert,
  }) => {
    const paid = await shop.checkOut()
    const open = await shop.checkOut('/en')
    stripe.configure({ denied: ['charge_read'] })
    await stripe.pay(paid.sessionId)
    await checkStripeAccount.run()
    assert.deepEqual(
      [await packagesOffered(), stripe.session(open.sessionId).status],
      [0, 'expired']
    )
    assert.include((await runCommand('purchases:reconcile')).stderr, 'Stripe refuses the key')

    await stripe.webhooks.idle()
    stripe.webhooks.drop()
    stripe.configure({ denied: [] })
    travel({ minutes: 10 })
    await checkStripeAccount.run()
    await reconcilePurchases.run()
    assert.deepEqual([await packagesOffered(), await countedVotes(shop.entry)], [1, 10])
  })

  test('that may not refund says so, and needs none of the extras to sell', async ({ assert }) => {
    stripe.configure({ denied: ['refund_write', 'account_read', 'early_fraud_warning_read'] })
    const { id } = await shop.buy()
    await reconcilePurchases.run()
    const owner = await staffVisitor()
    await owner.get(`/en/admin/purchases/${id}/refund`)

    const { text } = await owner.submit('[name=reason]', { reason: 'Asked by the buyer' })
    assert.include(text, 'key may not make refunds')
    assert.equal(await countedVotes(shop.entry), 10)
  })
})

test.group("The account's own settings", (group) => {
  group.each.setup(openShop)

  test('only the methods that it has are offered', async ({ assert, cleanup }) => {
    override(payments, { methods: ['card', 'paypay', 'konbini'] }, cleanup)
    stripe.configure({ methods: ['card', 'paypay'] })
    const { text } = await shop.confirm('/en')
    assert.deepEqual([text.includes('PayPay:'), text.includes('Convenience store:')], [true, false])
    const { sessionId } = await shop.checkOut()
    assert.deepEqual(stripe.paramsOf(sessionId).allowed_payment_method_types, ['card', 'paypay'])

    stripe.configure({ methods: ['card', 'konbini'] })
    travel({ hours: 1 })
    assert.include((await shop.confirm('/en')).text, 'Convenience store:')
  })

  test('a custom domain is reached from a page, and is not let into the policy', async ({
    assert,
  }) => {
    const checkoutOrigin = sandbox.url.replace('127.0.0.1', 'localhost')
    stripe.configure({ checkoutOrigin })
    await shop.confirm()
    const page = await shop.order({}, { follow: false })

    const [{ url }] = stripe.sessions()
    assert.deepEqual([page.status, page.$('[data-onward]').attr('href')], [200, url])
    assert.equal(page.headers.get('refresh'), `0; url=${url}`)
    assert.match(
      page.headers.get('content-security-policy'),
      new RegExp(`form-action 'self' ${sandbox.url}$`)
    )
  })
})

test.group("Stripe's limits", (group) => {
  group.each.setup(openShop)

  const lastTurn = async () =>
    (await rows('select last_turn_at from stripe_budget'))[0]?.last_turn_at

  test('a 429 is tried again, for a buyer and for a job', async ({ assert }) => {
    stripe.faults.add({ on: 'POST /v1/checkout', status: 429 })
    stripe.webhooks.drop()
    await shop.buy()
    stripe.faults.add({ on: 'GET /v1/checkout/sessions/', status: 429 })
    await reconcilePurchases.run()

    assert.deepEqual([stripe.sessions().length, await countedVotes(shop.entry)], [1, 10])
  })

  test('jobs together stay under a limit that they would pass at once', async ({
    assert,
    cleanup,
  }) => {
    override(payments, { retryWaitsMs: [] }, cleanup)
    stripe.configure({ requestsPerSecond: 18 })
    const answers = await Promise.allSettled(Array.from({ length: 20 }, availableYen))

    assert.isEmpty(answers.filter(({ reason }) => reason))
  })

  test('a buyer and her webhook take no turn, however long the queue is', async ({ assert }) => {
    await rows(`insert into stripe_budget (last_turn_at) values (now() + interval '1 hour')`)
    const before = await lastTurn()
    await shop.returnTo(await shop.checkOut())
    await shop.buy()

    assert.deepEqual([await countedVotes(shop.entry), await lastTurn()], [10, before])
  })

  test('a reconciliation goes on after an error, and then reports it', async ({ assert }) => {
    const refunded = await shop.buy()
    stripe.webhooks.drop()
    await stripe.refund(refunded.sessionId)
    const unheard = await shop.buy()
    stripe.faults.add({ on: `GET /v1/checkout/sessions/${unheard.sessionId}`, status: 424 })
    await assert.rejects(() => reconcilePurchases.run())

    const statuses = [(await refunded.refresh()).status, (await unheard.refresh()).status]
    assert.deepEqual(statuses, ['refunded', 'succeeded'])
  })

  test('an idle site with {name} stays within the 10,000 reads of a month')
    .with([
      { name: 'a good key', denied: [] },
      { name: 'a key that cannot read', denied: ['charge_read'] },
    ])
    .run(async ({ assert, cleanup }, { denied }) => {
      override(payments, { jobRequestsPerSecond: Infinity }, cleanup)
      await shop.buy()
      stripe.configure({ denied })
      travel({ days: 1 })
      const { jobs } = await jobQueue()
      const run = (some) => Promise.all(some.map((job) => job.run({})))
      const frequent = jobs.filter(
        ({ name, everySeconds }) => everySeconds && !/ledger|fraud/.test(name)
      )
      const readsOf = async (work) => {
        const before = stripe.requests().length
        await work()
        return stripe
          .requests()
          .slice(before)
          .filter(({ method }) => method === 'GET').length
      }

      const daily = await readsOf(async () => {
        await checkStripeAccount.run()
        await run([...frequent, jobs.find(({ name }) => name === 'reconcile_purchases_nightly')])
      })
      const hourly = await readsOf(async () => {
        for (let turn = 0; turn < 12; turn++) {
          travel({ minutes: 5 })
          await run(frequent)
        }
      })
      assert.isAbove(hourly, 0)
      assert.isBelow(31 * (daily + 24 * hourly), 6000)
    })

  test('a long history is read whole only as often as the allowance bears', ({ assert }) => {
    const sites = [
      [5000, 0],
      [100_000, 0],
      [100_000, 1000],
    ]
    assert.deepEqual(
      sites.map((site) => nightsBetweenReadings(...site)),
      [1, 12, 1]
    )
  })
})
