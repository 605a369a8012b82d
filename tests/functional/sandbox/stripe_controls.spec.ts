import { appendFileSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from '@japa/runner'
import { travel } from '#tests/support/clock'
import { failureOf, standIn } from '#tests/support/stripe_stand_in'
import { Visitor } from '#tests/support/visitor'

test.group("The sandbox's webhooks, faults and state", () => {
  test('a refused webhook is retried with backoff and a fresh signature', async ({ assert }) => {
    const { stripe, shop, paid } = await standIn()
    shop.status = 302
    await paid()
    const counts = []
    for (const seconds of [4, 1, 9, 1]) {
      travel({ seconds })
      await stripe.tick()
      counts.push(shop.events.length)
    }
    assert.deepEqual(counts, [1, 2, 2, 3])

    shop.status = 200
    travel({ hours: 1 })
    await stripe.tick()
    await stripe.webhooks.retry()
    assert.deepEqual(
      stripe.webhooks.attempts().map(({ status }) => status),
      [302, 302, 302, 200]
    )
  })

  test('webhooks can be reordered, duplicated, delayed and dropped', async ({ assert }) => {
    const { client, stripe, shop, paid } = await standIn()
    stripe.webhooks.hold()
    const { id } = await paid()
    await stripe.refund(id)
    for (const event of stripe.webhooks.held().reverse()) await stripe.webhooks.deliver(event.id)
    assert.deepEqual(shop.types(), [
      'charge.refunded',
      'refund.created',
      'checkout.session.completed',
    ])

    stripe.webhooks.resume()
    stripe.webhooks.duplicate(3)
    stripe.webhooks.delay(20)
    await paid()
    assert.lengthOf(shop.events, 3)
    await stripe.webhooks.idle()
    assert.lengthOf(shop.events, 6)

    stripe.webhooks.drop()
    const unheard = await paid()
    await stripe.webhooks.retry()
    assert.lengthOf(shop.events, 6)
    const { data } = await client.events.list({
      delivery_success: false,
      types: ['checkout.session.completed'],
    })
    assert.deepEqual(
      data.map((event) => event.data.object.id),
      [unheard.id]
    )
  })

  test('calls fail, hang or lose their reply on request', async ({ assert }) => {
    const { client, stripe, open } = await standIn()
    stripe.faults.add({ on: 'POST /v1/checkout', status: 429 })
    await client.balance.retrieve()
    assert.containSubset(await failureOf(open()), { type: 'StripeRateLimitError' })
    stripe.faults.add({ hang: true })
    assert.containSubset(await failureOf(open({}, { timeout: 200 })), {
      type: 'StripeConnectionError',
    })
    stripe.faults.clear()
    stripe.faults.add({ status: 500, sticks: true })
    await failureOf(open({}, { idempotencyKey: 'stuck' }))
    assert.containSubset(await failureOf(open({}, { idempotencyKey: 'stuck' })), {
      statusCode: 500,
    })
    assert.isEmpty(stripe.sessions())

    stripe.faults.add({ loseReply: true })
    const retried = await open()
    assert.equal(retried.lastResponse.headers['idempotent-replayed'], 'true')
    assert.lengthOf(stripe.sessions(), 1)
  })

  test('a key that is still in flight answers 409', async ({ assert }) => {
    const { stripe, open } = await standIn()
    stripe.faults.add({ delayMs: 500 })
    const results = await Promise.allSettled([1, 2].map(() => open({}, { idempotencyKey: 'slow' })))
    assert.sameMembers(
      results.map(({ reason }) => reason?.statusCode),
      [undefined, 409]
    )
  })

  test('payments, keys and undelivered events outlive a crash', async ({ assert, cleanup }) => {
    const dataDir = mkdtempSync(join(tmpdir(), 'tiara-stripe-'))
    cleanup(() => rmSync(dataDir, { recursive: true }))
    const before = await standIn({ dataDir })
    const { id } = await before.open({}, { idempotencyKey: 'kept' })
    await before.stripe.pay(id)
    before.shop.status = 500
    await before.stripe.refund(id, { amount: 300 })
    await before.sandbox.close()
    appendFileSync(join(dataDir, 'stripe-payments.jsonl'), '{"sessionId":"cs_')

    const after = await standIn({ dataDir })
    assert.deepEqual(after.stripe.events(), before.stripe.events())
    await after.stripe.webhooks.retry()
    assert.deepEqual(after.shop.types(), ['refund.created', 'charge.refunded'])
    assert.containSubset(
      await after.open(
        {
          success_url: before.stripe.session(id).success_url,
          cancel_url: `${before.shop.url}/back`,
        },
        { idempotencyKey: 'kept' }
      ),
      { id }
    )
    await after.sandbox.close()

    const last = await standIn({ dataDir })
    assert.equal(last.stripe.balance(), 700)
  })

  test('another process has the same controls', async ({ assert }) => {
    const { sandbox, shop, open } = await standIn()
    const control = async (name, ...values) => {
      const response = await fetch(`${sandbox.url}/control/stripe/${name}`, {
        method: 'POST',
        body: JSON.stringify(values),
      })
      return response.json()
    }
    const { id } = await open()
    await control('webhooks.drop')
    await control('pay', id, { amount: 900 })
    assert.deepEqual(await control('balance'), { result: 900 })
    assert.isEmpty(shop.events)
    assert.containSubset(await control('close'), { error: { code: 'resource_missing' } })
  })
})

test.group("The sandbox's checkout page and console", () => {
  test('a buyer is declined, pays, and is refunded in the console', async ({ assert }) => {
    const { sandbox, stripe, shop, open } = await standIn()
    const { id, url } = await open({ name: '<b>35 votes</b>', yen: 3000, locale: 'en' })
    const buyer = new Visitor()
    const page = await buyer.get(url)
    assert.include(page.text, '<b>35 votes</b> ¥3,000')
    assert.include(page.text, 'no real money moves')
    assert.containSubset(await buyer.submit('form', { outcome: 'cancel' }), {
      url: `${shop.url}/back`,
    })

    const declined = await buyer.submit('form', { outcome: 'decline' })
    assert.include(declined.textOf('[role=alert]'), 'declined')
    for (let presses = 0; presses < 2; presses++) {
      assert.containSubset(await buyer.submit('form', { outcome: 'pay' }), {
        url: `${shop.url}/thanks?session=${id}`,
      })
    }
    assert.lengthOf(shop.events, 1)

    await buyer.get(sandbox.url)
    const refused = await buyer.submit('[value=refund]', { action: 'refund', amount: 3001 })
    assert.include(refused.textOf('[role=alert]'), 'できませんでした')
    const refunded = await buyer.submit('[value=refund]', { action: 'refund' })
    assert.equal(refunded.textOf('[data-balance]'), '¥0')
    assert.containSubset(stripe.refunds(id), [{ amount: 3000 }])
  })

  test('konbini leads to a voucher, and only where it is offered', async ({ assert }) => {
    const { stripe, open } = await standIn()
    const buyer = new Visitor()
    const cardOnly = await open({ allowed_payment_method_types: ['card'] })
    assert.containSubset(await buyer.post(cardOnly.url, { outcome: 'pay_later' }), { status: 400 })

    const { id, url } = await open()
    const voucher = await buyer.post(url, { outcome: 'pay_later' })
    assert.include(voucher.text, '2026-04-13 23:59 JST')
    await buyer.get(new URL(voucher.$('a[href^="/console"]').attr('href'), url))
    await buyer.submit('[value=settle]', { action: 'settle' })
    assert.equal(stripe.session(id).payment_status, 'paid')
  })
})
