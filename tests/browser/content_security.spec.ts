import { test } from '@japa/runner'
import { appUrl, sandboxUrl } from '#config/app'
import { openPage } from '#tests/support/browser'
import { Shop } from '#tests/support/checkout'
import { sandbox } from '#tests/support/environment'
import { needsChromium } from '#tests/support/requirements'

test.group('The content security policy', (group) => {
  group.tap(needsChromium)

  for (const provider of ['facebook', 'instagram']) {
    test(`lets her go to ${provider} and to Stripe, and come back`, async ({ assert }) => {
      const shop = await Shop.open()
      const page = await openPage()
      await page.goto(shop.confirmationPath)
      await page.click(`a[data-provider=${provider}]`)
      await page.waitForURL(`${sandboxUrl}/**`)
      await page.click('button[value=allow]')

      await page.check('[name=adult]')
      await page.click('main form button')
      await page.waitForURL(`${sandboxUrl}/c/pay/*`)
      await page.click('button[value=pay]')
      await page.waitForURL(`${appUrl}/me/purchases/**`)
      assert.deepEqual(page.problems, [])
    })
  }

  test('lets her go to a custom Checkout domain, with script {javaScriptEnabled}')
    .with([{ javaScriptEnabled: true }, { javaScriptEnabled: false }])
    .run(async ({ assert }, options) => {
      const checkoutOrigin = sandboxUrl.replace('127.0.0.1', 'localhost')
      sandbox.stripe.configure({ checkoutOrigin })
      const shop = await Shop.open()
      const page = await openPage({ voter: shop.buyer, ...options })
      await page.goto(shop.confirmationPath)
      await page.check('[name=adult]')
      await page.click('main form button')
      await page.waitForURL(`${checkoutOrigin}/c/pay/*`)
      await page.click('button[value=pay]')
      await page.waitForSelector('[data-purchase-state=succeeded]')
      assert.deepEqual(page.problems, [])
    })

  test('stops inline script and style, and a script or form of another origin', async ({
    assert,
  }) => {
    const page = await openPage()
    await page.goto('/login')
    // Should the policy fail, the test's own server is all that these reach.
    const elsewhere = appUrl.replace('127.0.0.1', 'localhost')
    await page.evaluate((origin) => {
      window.stopped = []
      document.addEventListener('securitypolicyviolation', (it) => window.stopped.push(it))
      const markup = `<script>window.hasRun = true</script><script src="${origin}/healthz"></script>
        <p style="color: red"></p><form id="away" action="${origin}/healthz"></form>`
      document.body.append(document.createRange().createContextualFragment(markup))
      document.forms.away.submit()
    }, elsewhere)
    await page.waitForFunction(() => window.stopped.length >= 4)

    assert.sameMembers(
      await page.evaluate(() => window.stopped.map((it) => it.effectiveDirective)),
      ['script-src-elem', 'script-src-elem', 'style-src-attr', 'form-action']
    )
    assert.isUndefined(await page.evaluate(() => window.hasRun))
  })
})
