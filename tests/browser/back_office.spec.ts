import { test } from '@japa/runner'
import SetupLink from '#models/staff/setup_link'
import { accessibilityProblems, DESKTOP, openPage } from '#tests/support/browser'
import { castFreeVotes, createContest, TESTER } from '#tests/support/contest'
import { needsChromium } from '#tests/support/requirements'
import { dressSite } from '#tests/support/site'
import { staffPage } from '#tests/support/staff'

test.group('The back office in a browser', (group) => {
  group.tap(needsChromium)

  test('its pages and what they publish are accessible on a phone', async ({ assert }) => {
    const { period, entries } = await createContest()
    await castFreeVotes(entries[0])
    const { announcement } = await dressSite()
    const page = await staffPage()

    for (const path of [
      await SetupLink.invite('aoi@example.com', 'editor', { by: TESTER }),
      '/en/admin/staff',
      `/admin/periods/${period.id}`,
      `/admin/periods/${period.id}/pause`,
      '/admin/settings/sponsors',
      '/admin/changes',
      '/en/guide',
      `/news/${announcement.id}`,
    ]) {
      assert.equal((await page.goto(path)).status(), 200, path)
      assert.deepEqual(await accessibilityProblems(page), [])
    }
    await page.setViewportSize(DESKTOP)
    await page.goto('/admin/settings')
    assert.deepEqual([...(await accessibilityProblems(page)), ...page.problems], [])
  })

  test('the accent colours the public site', async ({ assert }) => {
    await dressSite()
    const page = await openPage()
    await page.goto('/guide')
    const colour = await page.$eval('main .button', (it) => getComputedStyle(it).backgroundColor)
    assert.equal(colour, 'rgb(11, 92, 138)')
  })

  test('typing a long text keeps her signed in', async ({ assert }) => {
    const page = await staffPage()
    await page.clock.install()
    await page.goto('/admin/settings/legal')
    await page.clock.fastForward('06:00')
    const answer = page.waitForResponse('**/admin/account')
    await page.fill('#terms', '第1条')
    assert.equal((await answer).status(), 200)
  })

  test('the menu opens on a phone without script', async ({ assert }) => {
    const page = await staffPage('owner', { javaScriptEnabled: false })
    await page.goto('/en/admin/account')
    const link = page.getByRole('link', { name: 'Change log' })
    assert.isFalse(await link.isVisible())
    await page.click('summary')
    await link.click()
    assert.equal(await page.textContent('h1'), 'Change log')
  })
})
