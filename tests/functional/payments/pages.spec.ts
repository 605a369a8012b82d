import { test } from '@japa/runner'
import { CreditPackageFactory } from '#database/factories/credit_package_factory'
import SiteSettings from '#models/site/site_settings'
import { Shop } from '#tests/support/checkout'
import { travel, travelTo } from '#tests/support/clock'
import { statementsOf } from '#tests/support/database'
import { createPurchase, movePurchase, reportPayment } from '#tests/support/payments'
import { Visitor } from '#tests/support/visitor'

const SELLER = {
  sellerName: '架空事務局',
  sellerRepresentative: '架空 花子',
  sellerAddress: '東京都架空区1-2-3',
  sellerPhone: '03-0000-0000',
  sellerEmail: 'office@example.com',
  invoiceRegistrationNumber: 'T1234567890123',
}

async function saveSettings(values) {
  await (await SiteSettings.current()).merge(values).save()
}

test.group('Pages about purchases', (group) => {
  let shop

  const purchaseOfHers = (options) => createPurchase(shop.entry, { buyer: shop.buyer, ...options })
  const invoiceOf = ({ id }) => shop.visitor.get(`/me/purchases/${id}/invoice`)

  group.each.setup(async () => {
    shop = await Shop.open()
  })

  test('a candidate’s page offers the packages on sale, while they can be bought', async ({
    assert,
  }) => {
    await CreditPackageFactory.merge({
      votes: 35,
      priceYen: 3000,
      isPopular: true,
      displayOrder: -1,
    }).create()
    await CreditPackageFactory.apply('offSale').merge({ votes: 60 }).create()
    const visit = () => new Visitor().get(`/candidates/${shop.entry.candidateId}`)

    const page = await visit()
    assert.deepEqual(page.textsOf('.package'), [
      '人気 35票パッケージ 35 票 ¥3,000 （税込） 1票あたり¥85.7',
      '10票パッケージ 10 票 ¥1,000 （税込） 1票あたり¥100',
    ])
    assert.equal(page.$('.package').last().attr('href'), shop.confirmationPath)

    await shop.period.merge({ pause: 'sales' }).save()
    const paused = await visit()
    assert.lengthOf(paused.$('.package'), 0)
    assert.include(paused.text, '販売を一時停止')

    await shop.period.merge({ pause: 'none' }).save()
    travelTo('2026-05-01T00:00:00')
    assert.lengthOf((await visit()).$('#packages'), 0)
  })

  test('my page lists her purchases with their status, ten at a time', async ({ assert }) => {
    await createPurchase(shop.entry)
    for (const status of ['succeeded', 'refunded', ...Array(9).fill('failed')]) {
      await purchaseOfHers({ status })
      travel({ minutes: 1 })
    }

    const page = await shop.visitor.get('/me')
    assert.deepEqual(page.textsOf('.purchases .badge'), [...Array(9).fill('未成立'), '返金済み'])
    assert.lengthOf(page.$('.purchases a[href$=invoice]'), 1)

    const older = await shop.visitor.get(page.$('a[href^="/me/purchases?"]').attr('href'))
    assert.deepEqual(older.textsOf('.purchases .badge'), ['投票済み'])
    assert.include(older.text, '¥1,000')
  })

  test('an invoice keeps the seller and the tax of its day', async ({ assert }) => {
    await saveSettings(SELLER)
    const purchase = await purchaseOfHers({ votes: 35, priceYen: 3000 })
    await saveSettings({
      sellerName: '別会社',
      invoiceRegistrationNumber: null,
      taxRatePercent: 12,
    })
    const text = (await invoiceOf(purchase)).textOf('.invoice')

    for (const part of [
      '適格簡易請求書',
      '架空事務局',
      '登録番号 T1234567890123',
      '2026年4月10日',
      'アリサさんへの35票',
      '10%対象¥3,000',
      'うち消費税（10%）¥272',
    ]) {
      assert.include(text, part)
    }
  })

  test('without a registration number it is a plain receipt', async ({ assert }) => {
    const page = await invoiceOf(await purchaseOfHers())

    assert.equal(page.textOf('h1'), '領収書')
    assert.notInclude(page.text, '登録番号')
  })

  test('it exists once she has paid, and shows what was refunded', async ({ assert }) => {
    const purchase = await purchaseOfHers({ status: 'processing' })
    assert.equal((await invoiceOf(purchase)).status, 404)

    await reportPayment(purchase, { refundStatus: 'succeeded', refundedAmount: 300 })
    assert.equal(
      (await invoiceOf(purchase)).textOf('.invoice__mark'),
      '一部返金 このうち¥300は返金済みです。 ¥700は未返金です。'
    )

    await movePurchase(purchase, 'refunded')
    assert.include((await invoiceOf(purchase)).textOf('.invoice__mark'), '¥1,000')
  })

  test('an addressee is printed as text and never stored', async ({ assert }) => {
    const purchase = await purchaseOfHers()
    await invoiceOf(purchase)
    const statements = await statementsOf(() =>
      shop.visitor.submit('[name=addressee]', { addressee: '<b>𠮷田</b>商店' })
    )

    assert.equal(shop.visitor.page.textOf('.invoice__addressee'), '<b>𠮷田</b>商店 様')
    assert.isEmpty(statements.filter((sql) => !/^\s*select/i.test(sql)))
    assert.notInclude((await invoiceOf(purchase)).body, '𠮷田')
  })

  test('the legal pages are filled from the settings, in both languages', async ({ assert }) => {
    await saveSettings(SELLER)
    for (const prefix of ['', '/en']) {
      for (const name of ['commerce', 'terms', 'privacy']) {
        const { text } = await new Visitor().get(`${prefix}/legal/${name}`)
        const expected =
          name === 'commerce'
            ? [...Object.values(SELLER), '¥1,000']
            : [SELLER.sellerName, SELLER.sellerEmail]
        for (const part of expected) assert.include(text, part)
        assert.notMatch(text, /translation missing|[{}]/)
      }
    }
  })

  test('the organiser’s own texts replace the defaults', async ({ assert }) => {
    await saveSettings({
      terms: '独自の<規約>',
      privacyEn: 'Our own',
      commerceNotes: '返金は応相談',
    })
    const proseAt = async (path) => (await shop.visitor.get(path)).textOf('main .prose')

    assert.equal(await proseAt('/legal/terms'), '独自の<規約>')
    assert.equal(await proseAt('/en/legal/terms'), '独自の<規約>')
    assert.equal(await proseAt('/en/legal/privacy'), 'Our own')
    assert.include(await proseAt('/legal/privacy'), '取得する情報')
    const notice = await shop.visitor.get('/legal/commerce')
    assert.equal(notice.textOf('dt:contains(キャンセル) + dd'), '返金は応相談')
    assert.equal(await proseAt(shop.confirmationPath), '返金は応相談')
  })
})
