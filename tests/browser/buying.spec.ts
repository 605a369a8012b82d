import { test } from '@japa/runner'
import { runCommand } from '#tests/support/ace'
import { accessibilityProblems, openPage } from '#tests/support/browser'
import { letCachesExpire } from '#tests/support/caches'
import { Shop } from '#tests/support/checkout'
import { castFreeVotes, createContest } from '#tests/support/contest'
import { sandbox } from '#tests/support/environment'
import { needsChromium } from '#tests/support/requirements'

test.group('Buying in a browser', (group) => {
  group.tap(needsChromium)

  test('a new user buys 35 votes, and a refund takes them out again (script: {$self})')
    .with([true, false])
    .run(async ({ assert }, javaScriptEnabled) => {
      const { entries } = await createContest()
      const { candidateId } = entries[1]
      await castFreeVotes(entries[1], 2)
      await runCommand('db:seed')
      const page = await openPage({ javaScriptEnabled })
      const problems = []
      const arriveAt = async (selector) => {
        await page.waitForSelector(selector)
        if (javaScriptEnabled) problems.push(...(await accessibilityProblems(page)))
      }
      const totals = async () => {
        const found = []
        for (const path of ['/', '/ranking']) {
          await page.goto(path)
          const votes = page.locator(`[data-candidate="${candidateId}"] [data-votes]`).first()
          found.push(Number.parseInt(await votes.innerText()))
        }
        return found
      }

      await page.goto(`/candidates/${candidateId}`)
      await page.click('.package--popular')
      await page.click('a[data-provider=facebook]')
      await page.fill('[name=id]', '12345')
      await page.click('button[value=allow]')
      await arriveAt('.order')
      await page.check('[name=adult]')
      await page.click('main form button')
      await page.click('button[name=outcome][value=pay]')
      await arriveAt('[data-purchase-state=succeeded]')
      assert.include(await page.innerText('[data-total]'), '37')
      await page.click('a[href$="/invoice"]')
      await arriveAt('.invoice')
      assert.deepEqual(await totals(), [37, 37])

      await page.goto(`${sandbox.url}/console`)
      await page.click('button[name=action][value=refund]')
      await page.waitForLoadState()
      await sandbox.stripe.webhooks.idle()
      await letCachesExpire()
      assert.deepEqual(await totals(), [2, 2])
      assert.deepEqual([...problems, ...page.problems], [])
    })

  test('the waiting page shows her votes by itself once they count', async ({ assert }) => {
    const shop = await Shop.open()
    const purchase = await shop.checkOut()
    const page = await openPage({ voter: shop.buyer })
    sandbox.stripe.faults.add({ status: 424 })
    await page.goto(`/en/me/purchases/${purchase.id}`)
    await page.waitForSelector('[data-purchase-state=waiting]')

    await sandbox.stripe.pay(purchase.sessionId)
    assert.include(await page.innerText('[data-purchase-state=succeeded] [data-total]'), '10')
    assert.notInclude(await page.title(), 'confirming')
  })
})
