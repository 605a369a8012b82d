import { test } from '@japa/runner'
import carryOutRefunds from '#jobs/carry_out_refunds'
import { accessibilityProblems } from '#tests/support/browser'
import { Shop } from '#tests/support/checkout'
import { castFreeVotes, TESTER } from '#tests/support/contest'
import { sandbox } from '#tests/support/environment'
import { needsChromium } from '#tests/support/requirements'
import { staffPage } from '#tests/support/staff'

test.group('Sales in the back office, in a browser', (group) => {
  group.tap(needsChromium)

  test('the pages are accessible on a phone', async ({ assert }) => {
    const shop = await Shop.open()
    await castFreeVotes(shop.entry, 3)
    await shop.buy()
    const purchase = await shop.buy()
    await sandbox.stripe.refund(purchase.sessionId, { amount: 300 })
    const page = await staffPage()

    for (const path of ['', '/packages', '/purchases', `/purchases/${purchase.id}`, '/exports']) {
      await page.goto(`/admin${path}`)
      assert.isEmpty(await accessibilityProblems(page))
    }
    assert.isEmpty(page.problems)
  })

  test('the progress of a bulk refund follows its job', async ({ assert }) => {
    const shop = await Shop.open()
    await shop.buy()
    await shop.entry.withdraw({ by: TESTER, reason: '辞退' })
    const page = await staffPage()
    await page.goto(`/en/admin/purchases/withdrawn/${shop.entry.id}/refund`)
    await page.fill('[name=reason]', 'She withdrew')
    await page.click('main .button--danger')
    await page.waitForSelector('[data-progress=running]')

    await carryOutRefunds.run()
    assert.include(await page.textContent('[data-progress=still]'), '1 of 1')
  })
})
