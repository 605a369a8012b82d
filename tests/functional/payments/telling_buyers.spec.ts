import { test } from '@japa/runner'
import payments from '#config/payments'
import { CreditPackageFactory } from '#database/factories/credit_package_factory'
import SiteSettings from '#models/site/site_settings'
import Refund from '#services/payments/refund'
import { override, Shop } from '#tests/support/checkout'
import { travel } from '#tests/support/clock'
import { TESTER } from '#tests/support/contest'
import { count, refusalOf } from '#tests/support/database'
import { sandbox } from '#tests/support/environment'
import { emptyQueue } from '#tests/support/jobs'
import { staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

const ACT = { by: TESTER, reason: 'For the test' }

test.group('What a buyer is told', (group) => {
  let shop
  group.each.setup(emptyQueue)
  group.each.setup(async () => void (shop = await Shop.open()))

  const pageOf = ({ id }) => shop.visitor.get(`/en/me/purchases/${id}`)
  const history = async () => (await shop.visitor.get('/en/me/purchases')).textOf('.purchases')

  test('she must not pay her voucher after {cause}')
    .with([
      { cause: 'an early close', act: ({ period }) => period.close(ACT), why: 'Voting has closed' },
      { cause: 'a withdrawal', act: ({ entry }) => entry.withdraw(ACT), why: 'has withdrawn' },
    ])
    .run(async ({ assert, cleanup }, { act, why }) => {
      override(payments, { methods: ['konbini'] }, cleanup)
      const purchase = await shop.checkOut()
      await sandbox.stripe.payLater(purchase.sessionId)
      const voucher = (await pageOf(purchase)).$('a:contains(See your voucher)').attr('href')
      assert.equal((await new Visitor().get(voucher)).status, 200)

      await act(shop)
      travel({ seconds: 1 })
      const page = await pageOf(purchase)
      assert.equal(page.textOf('h1'), 'Please do not pay this voucher')
      assert.include(page.text, why)
      assert.notInclude(page.body, voucher)
      assert.include(await history(), 'Do not pay')
    })

  test('her candidate has withdrawn, and staff are reminded until they refund', async ({
    assert,
  }) => {
    const purchase = await shop.buy()
    await shop.entry.withdraw(ACT)
    assert.match((await pageOf(purchase)).textOf('h1'), /has withdrawn$/)
    assert.notInclude(await history(), 'Counted')

    const staff = await staffVisitor('support')
    const reminders = async () =>
      (await staff.get('/en/admin')).textsOf('[data-attention=unrefunded]')
    assert.deepEqual(await reminders(), [
      '1 purchase for a withdrawn candidate has not been refunded.',
    ])
    await Refund.requestAllFor(shop.entry, ACT)
    assert.isEmpty(await reminders())
  })

  test('nothing was charged for an order that was declined', async ({ assert }) => {
    await sandbox.stripe.decline((await shop.checkOut()).sessionId)
    assert.match(await history(), /Not paid.*Nothing has been charged/s)
  })

  test('she has had a free package, before she orders it again', async ({ assert }) => {
    shop.creditPackage = await CreditPackageFactory.apply('free').create()
    await shop.confirm()
    await shop.visitor.submit('[name=price]')
    const page = await shop.confirm('/en')
    assert.include(page.notice, 'already had')
    assert.include(page.textOf('.package:not([href])'), 'You have had this one')
    assert.isEmpty((await new Visitor().get(page.path)).textsOf('.package:not([href])'))
  })

  test('the legal notice gives each package’s votes', async ({ assert }) => {
    assert.include((await shop.visitor.get('/en/legal/commerce')).text, '10 votes for ¥1,000')
  })

  test('an invoice adds no honorific to one that she typed', async ({ assert }) => {
    await shop.visitor.get(`/me/purchases/${(await shop.buy()).id}/invoice`)
    const printed = []
    for (const addressee of ['架空商事 御中', '架空花子様', '架空花子']) {
      printed.push(
        (await shop.visitor.submit('[name=addressee]', { addressee })).textOf('.invoice__addressee')
      )
    }
    assert.deepEqual(printed, ['架空商事 御中', '架空花子様', '架空花子 様'])
  })

  test('each purchase keeps the terms that she was shown', async ({ assert }) => {
    const first = await shop.buy()
    await shop.confirm()
    await (await SiteSettings.current()).revise({ terms: '新しい規約' }, ACT)
    assert.include((await shop.order()).notice, '規約が変更されました')
    assert.equal(await count('purchases'), 1)
    const second = await shop.buy()

    const staff = await staffVisitor('support')
    const termsOf = async ({ id }) => {
      const page = await staff.get(`/admin/purchases/${id}`)
      return (await staff.get(page.$('a[href$="/terms"]').attr('href'))).text
    }
    assert.match(await termsOf(first), /クーリング・オフ.*準拠法/s)
    assert.notInclude(await termsOf(first), '新しい規約')
    assert.include(await termsOf(second), '新しい規約')
    assert.equal(await refusalOf('delete from terms_versions'), 'terms_versions_append_only')
  })
})
