import { test } from '@japa/runner'
import { accessibilityProblems, openPage } from '#tests/support/browser'
import { createContest } from '#tests/support/contest'
import { count } from '#tests/support/database'
import { plantRing, scan } from '#tests/support/fraud'
import { needsChromium } from '#tests/support/requirements'
import { staffPage } from '#tests/support/staff'

async function problemsOn(page, paths) {
  const problems = []
  for (const path of paths) {
    const response = await page.goto(path)
    if (!response.ok()) problems.push(`${path} answers ${response.status()}`)
    problems.push(...(await accessibilityProblems(page)))
  }
  return [...problems, ...page.problems]
}

test.group('Accounts in a browser', (group) => {
  group.tap(needsChromium)

  test('without script, she signs in with Instagram and deletes her account', async ({
    assert,
  }) => {
    const page = await openPage({ javaScriptEnabled: false })
    await page.goto('/en/me')
    await page.click('[data-provider=instagram]')
    await page.click('button[value=allow]')
    await page.getByRole('link', { name: 'Delete my account' }).click()
    await page.check('[name=understood]')
    await page.getByRole('button', { name: 'Delete my account' }).click()

    assert.include(await page.textContent('[data-notice]'), 'Your account is deleted')
    assert.equal(await count('users', { provider: 'instagram', provider_id: null }), 1)
    assert.notInclude(JSON.stringify(await page.context().cookies()), 'tiara-session')
  })

  test('her pages, and those that staff see of her, are accessible on a phone', async ({
    assert,
  }) => {
    const { period, entries } = await createContest()
    const [voter] = await plantRing(entries[0])
    const [{ id }] = await scan(period)

    assert.deepEqual(await problemsOn(await openPage(), ['/login?outcome=interrupted']), [])
    assert.deepEqual(await problemsOn(await openPage({ voter }), ['/me', '/en/me/deletion']), [])
    const staffPaths = [
      `/admin/voters/${voter.id}`,
      `/en/admin/fraud/${id}`,
      `/admin/fraud/${id}/verdict`,
    ]
    assert.deepEqual(await problemsOn(await staffPage(), staffPaths), [])
  })
})
