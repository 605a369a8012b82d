import { setTimeout as sleep } from 'node:timers/promises'
import { test } from '@japa/runner'
import logger from '@adonisjs/core/services/logger'
import { appUrl } from '#config/app'
import payments from '#config/payments'
import { UserFactory } from '#database/factories/user_factory'
import forgetFreeClaims from '#jobs/forget_free_claims'
import Installation from '#models/installation'
import Purchase from '#models/payments/purchase'
import { salesObstacle } from '#models/payments/purchase_rules'
import SiteSettings from '#models/site/site_settings'
import { now } from '#support/time/clock'
import { cacheForLong } from '#tests/support/caches'
import { Shop, override } from '#tests/support/checkout'
import { at, travel, travelTo } from '#tests/support/clock'
import { TESTER, castFreeVotes, countedVotes } from '#tests/support/contest'
import { count, rows } from '#tests/support/database'
import { sandbox } from '#tests/support/environment'
import { closeAndCertify } from '#tests/support/ledger'
import { Visitor } from '#tests/support/visitor'

const NOT_ON_SALE = '販売していません'

const stateOf = (page) => page.$('[data-purchase-state]').attr('data-purchase-state')

test.group('Buying votes', (group) => {
  let shop
  let stripe

  group.each.setup(async () => {
    shop = await Shop.open()
    stripe = sandbox.stripe
  })

  test('the confirmation page states the whole order', async ({ assert }) => {
    const { text } = await shop.confirm()

    for (const part of [
      'アリサ',
      '10票',
      '¥1,000 （税込）',
      'お申し込み時に決済',
      '完了後すぐに',
      '2026年4月30日(木) 23:59',
      'キャンセル・返金はできません',
      '18歳以上',
    ]) {
      assert.include(text, part)
    }
  })

  test('she pays, comes back, and sees her votes in the total', async ({ assert }) => {
    await castFreeVotes(shop.entry, 2)
    await shop.checkOut()
    const page = await shop.visitor.submit('[name=outcome]', { outcome: 'pay' })

    assert.equal(page.textOf('h1'), '10票を投票しました')
    assert.include(page.textOf('[data-total]'), '12 票')
    assert.equal(await countedVotes(shop.entry), 12)
  })

  test('the return page gives no total while results are hidden', async ({ assert }) => {
    await shop.period.merge({ resultsVisibility: 'ranks' }).save()
    const page = await shop.returnTo(await shop.buy())

    assert.equal(stateOf(page), 'succeeded')
    assert.lengthOf(page.$('[data-total]'), 0)
  })

  test('Stripe is asked for yen, her language, 3-D Secure and our ids', async ({ assert }) => {
    const purchase = await shop.checkOut('/en')
    const metadata = {
      installation_id: (await Installation.current()).id,
      purchase_id: purchase.id,
      voter_id: `${shop.buyer.id}`,
      candidate_id: `${shop.entry.candidateId}`,
      period_id: `${shop.period.id}`,
    }
    const sent = stripe.paramsOf(purchase.sessionId)

    assert.containSubset(sent, {
      line_items: [{ quantity: '1', price_data: { currency: 'jpy', unit_amount: '1000' } }],
      locale: 'en',
      payment_method_options: { card: { request_three_d_secure: 'any' } },
      client_reference_id: purchase.id,
      metadata,
      payment_intent_data: { metadata },
    })
    assert.deepEqual(sent.allowed_payment_method_types, ['card'])
    assert.include(sent.success_url, `/en/me/purchases/${purchase.id}`)
    assert.equal(stripe.requests().at(-1).idempotencyKey, `purchase-${purchase.id}`)
  })

  test('konbini is offered only while its voucher would lapse well before the close', async ({
    assert,
    cleanup,
  }) => {
    override(payments, { methods: ['card', 'paypay', 'konbini'] }, cleanup)
    const offers = []
    for (const time of ['26T12:00', '27T12:00', '28T22:00', '28T23:30']) {
      travelTo(`2026-04-${time}`)
      const sent = stripe.paramsOf((await shop.checkOut()).sessionId)
      offers.push([
        sent.allowed_payment_method_types.join(),
        sent.payment_method_options.konbini?.expires_after_days,
      ])
    }

    assert.deepEqual(offers, [
      ['card,paypay,konbini', '3'],
      ['card,paypay,konbini', '2'],
      ['card,paypay,konbini', '1'],
      ['card,paypay', undefined],
    ])
  })

  test('a double click opens one checkout, even when Stripe is slow', async ({ assert }) => {
    await shop.confirm()
    stripe.faults.add({ on: 'POST /v1/checkout/sessions', delayMs: 300 })
    const clicks = await Promise.all([1, 2, 3].map(() => shop.order({}, { follow: false })))

    assert.deepEqual(
      clicks.map(({ headers }) => headers.get('location')),
      Array(3).fill(stripe.sessions()[0].url)
    )
    assert.lengthOf(stripe.sessions(), 1)
    assert.equal(await count('purchases'), 1)
  })

  test('ordering again resumes an unpaid checkout, but not a paid one', async ({ assert }) => {
    const first = await shop.checkOut()
    assert.equal((await shop.checkOut()).id, first.id)

    stripe.webhooks.drop()
    await stripe.pay(first.sessionId)
    assert.notEqual((await shop.checkOut()).id, first.id)
    assert.equal(await countedVotes(shop.entry), 10)
  })

  test('she is never charged for a package that changed under her: {field}')
    .with([
      { field: 'priceYen', value: 1200, shown: '¥1,200' },
      { field: 'votes', value: 5, shown: '+5' },
    ])
    .run(async ({ assert }, { field, value, shown }) => {
      await shop.confirm()
      await shop.creditPackage.merge({ [field]: value }).save()
      const page = await shop.order()

      assert.include(page.notice, '変更されました')
      assert.include(page.text, shown)
      assert.isEmpty(stripe.sessions())

      await shop.order()
      assert.equal(stripe.sessions()[0].amount_total, shop.creditPackage.priceYen)
    })

  test('she must tick that she is an adult or has consent', async ({ assert }) => {
    await shop.confirm()
    const page = await shop.order({ adult: null })

    assert.include(page.textOf('.field__error'), '18歳以上')
    assert.equal(await count('purchases'), 0)
  })

  test('an open form buys nothing after {name}')
    .with([
      { name: 'the close', change: () => travelTo('2026-05-01T00:00:00') },
      { name: 'a pause of sales', change: () => shop.period.merge({ pause: 'sales' }).save() },
      { name: 'a pause of everything', change: () => shop.period.merge({ pause: 'all' }).save() },
      { name: 'a withdrawal', change: () => shop.entry.withdraw({ by: TESTER, reason: '辞退' }) },
      {
        name: 'the package is taken off sale',
        change: () => shop.creditPackage.merge({ isActive: false }).save(),
      },
    ])
    .run(async ({ assert }, { change }) => {
      await shop.confirm()
      await change()
      const { headers } = await shop.order({}, { follow: false })

      assert.equal(headers.get('location'), `/candidates/${shop.entry.candidateId}`)
      assert.equal(await count('purchases'), 0)
    })

  test('whatever is cached, {name} stops a new order and a repeated one at once')
    .with([
      { name: 'a withdrawal', make: ({ entry }) => entry.withdraw({ by: TESTER, reason: 'test' }) },
      { name: 'a close', make: ({ period }) => period.close({ by: TESTER, reason: 'test' }) },
      { name: 'a pause of sales', make: ({ period }) => period.merge({ pause: 'sales' }).save() },
    ])
    .run(async ({ assert }, { make }) => {
      await shop.checkOut()
      const newcomer = Visitor.as(await UserFactory.create())
      const visitors = [shop.visitor, newcomer]
      await cacheForLong()
      for (const visitor of visitors) await visitor.get(shop.confirmationPath)
      await make(shop)

      for (const visitor of visitors) {
        const page = await visitor.submit('[name=price]', { adult: '1' })
        assert.equal(new URL(page.url).origin, appUrl)
        assert.isNotEmpty(page.notice)
      }
      assert.equal(await count('purchases'), 1)
    })

  test('whatever is cached, resumed sales and a new seller take an order at once', async ({
    assert,
    cleanup,
  }) => {
    const act = { by: TESTER, reason: 'test' }
    override(payments, { needsSellerDetails: true }, cleanup)
    await shop.period.suspend({ pause: 'sales', pauseNotice: '点検中' }, act)
    await cacheForLong()
    await shop.visitor.get(`/candidates/${shop.entry.candidateId}`)

    await shop.period.resume(act)
    const seller = { sellerName: 'a', sellerRepresentative: 'b', sellerAddress: 'c' }
    await SiteSettings.defaults().revise({ ...seller, sellerPhone: 'd', sellerEmail: 'e' }, act)
    assert.equal((await shop.checkOut()).sellerName, 'a')
  })

  test('bad addresses and other people’s purchases get a clear page', async ({ assert }) => {
    const { id } = await shop.buy()
    const stranger = Visitor.as(await UserFactory.create())
    const statuses = []
    for (const path of [
      `/me/purchases/${id}`,
      `/me/purchases/${id}/invoice`,
      '/me/purchases/1',
      '/candidates/999999/purchases/new?package=1',
      `/candidates/${shop.entry.candidateId}/purchases/new?package=x`,
      '/me/purchases?page=-1',
    ]) {
      statuses.push((await stranger.get(path)).status)
    }

    assert.deepEqual(statuses, [404, 404, 404, 404, 422, 422])
    assert.equal((await new Visitor().get(shop.confirmationPath)).path, '/login')
  })

  test('checkouts are limited per account', async ({ assert, cleanup }) => {
    override(payments.checkoutLimit, { purchases: 2 }, cleanup)
    await shop.buy()
    await shop.buy()
    await shop.confirm()
    assert.include((await shop.order()).notice, '10分間に2回まで')

    const other = Object.assign(new Shop(), shop, {
      visitor: Visitor.as(await UserFactory.create()),
    })
    assert.equal((await other.buy()).status, 'succeeded')

    travel({ minutes: 10 })
    assert.equal((await shop.buy()).status, 'succeeded')
  })

  test('where seller’s details are needed, nothing is sold until they are there', async ({
    assert,
    cleanup,
  }) => {
    const offered = async () =>
      (await shop.visitor.get(`/candidates/${shop.entry.candidateId}`)).$('a.package').length
    await shop.confirm()
    override(payments, { needsSellerDetails: true }, cleanup)

    assert.include((await shop.order()).notice, NOT_ON_SALE)
    assert.include((await shop.confirm()).notice, NOT_ON_SALE)
    assert.deepEqual([await offered(), await count('purchases'), stripe.requests()], [0, 0, []])
    assert.equal(salesObstacle(await SiteSettings.current(), null), 'no_seller')

    const settings = await SiteSettings.current()
    const seller = { sellerName: 'a', sellerRepresentative: 'b', sellerAddress: 'c' }
    await settings.merge({ ...seller, sellerPhone: 'd', sellerEmail: 'e' }).save()
    travel({ minutes: 1 })
    assert.equal(await offered(), 1)
    assert.equal((await shop.buy()).status, 'succeeded')
  })

  test('nothing is sold without Stripe’s secrets', async ({ assert, cleanup }) => {
    override(payments, { isConnected: false }, cleanup)
    assert.include((await shop.confirm()).notice, NOT_ON_SALE)
  })

  test('the return page asks Stripe, and believes nothing else', async ({ assert }) => {
    stripe.webhooks.drop()
    const purchase = await shop.checkOut()
    assert.equal(stateOf(await shop.returnTo(purchase)), 'open')

    await stripe.decline(purchase.sessionId)
    const declined = await shop.returnTo(purchase)
    assert.equal(stateOf(declined), 'declined')
    assert.equal(declined.$('main a.button').attr('href'), stripe.session(purchase.sessionId).url)
    assert.equal(await countedVotes(shop.entry), 0)

    await stripe.pay(purchase.sessionId)
    assert.equal(stateOf(await shop.returnTo(purchase)), 'succeeded')
    assert.equal(await countedVotes(shop.entry), 10)
  })

  test('a failed purchase offers another try', async ({ assert }) => {
    const purchase = await shop.checkOut()
    await stripe.expire(purchase.sessionId)
    const page = await shop.returnTo(purchase)

    assert.equal(stateOf(page), 'failed')
    assert.equal(page.$('main a.button').attr('href'), shop.confirmationPath)
  })

  test('when Stripe answers {status}, she is told and her next try works')
    .with([
      { status: 429, times: 4 },
      { status: 500, sticks: true },
    ])
    .run(async ({ assert, cleanup }, fault) => {
      override(logger, { level: 'silent' }, cleanup)
      await shop.confirm()
      stripe.faults.add({ on: 'POST', ...fault })

      assert.include((await shop.order()).notice, 'つながりにくく')
      assert.equal((await shop.buy()).status, 'succeeded')
      assert.equal(await count('purchases', { status: 'processing' }), 0)
    })

  test('when Stripe hangs, she is told, nothing is locked and free votes go on', async ({
    assert,
    cleanup,
  }) => {
    assert.isBelow(payments.timeoutMs, 15_000)
    override(payments, { timeoutMs: 200 }, cleanup)
    override(logger, { level: 'silent' }, cleanup)
    await shop.confirm()
    stripe.faults.add({ on: 'POST', hang: true })

    assert.include((await shop.order()).notice, 'つながりにくく')
    const held = `select from pg_locks join pg_database on oid = database
      where locktype = 'advisory' and datname = current_database()`
    assert.isEmpty(await rows(held))
    assert.lengthOf(await castFreeVotes(shop.entry), 1)

    stripe.faults.clear()
    while (await count('purchases', { session_id: null })) await sleep(50)
  })

  test('a lost reply from Stripe opens no second checkout', async ({ assert }) => {
    stripe.faults.add({ on: 'POST', loseReply: true })
    await shop.checkOut()

    assert.lengthOf(stripe.sessions(), 1)
  })

  test('the return page says to wait when Stripe cannot be asked', async ({ assert }) => {
    const purchase = await shop.checkOut()
    stripe.faults.add({ status: 424 })

    assert.equal(stateOf(await shop.returnTo(purchase)), 'waiting')
  })
})

test.group('A free package', (group) => {
  let shop

  async function claim() {
    await shop.confirm()
    return shop.order({ adult: null })
  }

  group.each.setup(async () => {
    shop = await Shop.open()
    await shop.creditPackage.merge({ priceYen: 0 }).save()
  })

  test('counts at once without Stripe, once however many times she clicks', async ({ assert }) => {
    await shop.confirm()
    await Promise.all([1, 2, 3].map(() => shop.order({}, { follow: false })))

    assert.include((await shop.confirm()).notice, 'すでにご利用済み')
    assert.equal(await countedVotes(shop.entry), 10)
    assert.isEmpty(sandbox.stripe.requests())
    assert.containSubset(await Purchase.first(), { provider: 'none', hasInvoice: false })
  })

  test('is not had again by rejoining, even after a reopening, and is forgotten once certified', async ({
    assert,
  }) => {
    const { providerId } = shop.buyer
    assert.equal(stateOf(await claim()), 'succeeded')
    await shop.buyer.merge({ deletedAt: now(), providerId: null, name: null }).save()
    shop.visitor = Visitor.as(await UserFactory.merge({ providerId }).create())
    const act = { by: TESTER, reason: '延長' }
    travelTo('2026-05-01T00:00:00')
    await forgetFreeClaims.run()
    await shop.period.reschedule(
      { startsAt: shop.period.startsAt, endsAt: at('2026-05-05T23:59:59') },
      act
    )

    const order = { package: shop.creditPackage.id, price: 0, votes: 10 }
    await shop.visitor.get('/me')
    const page = await shop.visitor.post(`/candidates/${shop.entry.candidateId}/purchases`, order)
    assert.include(page.notice, 'すでにご利用済み')
    assert.equal(await countedVotes(shop.entry), 10)

    await closeAndCertify(shop.period)
    await forgetFreeClaims.run()
    assert.equal(await count('free_claims'), 0)
  })
})
