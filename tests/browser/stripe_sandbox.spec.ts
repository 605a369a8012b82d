import { test } from '@japa/runner'
import { accessibilityProblems, openPage } from '#tests/support/browser'
import { needsChromium } from '#tests/support/requirements'
import { standIn } from '#tests/support/stripe_stand_in'

test.group("The sandbox's Stripe in a browser", (group) => {
  group.tap(needsChromium)

  test('its pages are accessible on a phone, and their buttons work', async ({ assert }) => {
    const { sandbox, stripe, open, paid } = await standIn()
    await stripe.dispute((await paid()).id)
    const { id, url } = await open({ name: '35票パッケージ（アリサ）', yen: 3000, locale: 'ja' })
    const page = await openPage()

    await page.goto(url)
    await page.click('[value=decline]')
    await page.waitForSelector('[role=alert]')
    assert.isEmpty(await accessibilityProblems(page))
    await page.click('[value=pay]')
    await page.waitForURL(/thanks/)

    await page.goto(sandbox.url)
    assert.isEmpty(await accessibilityProblems(page))
    await page.click(`[data-payment=${id}] [value=refund]`)
    await page.waitForSelector('[role=status]')
    assert.equal(stripe.balance(id), 0)
    assert.isEmpty(page.problems)
  })
})
