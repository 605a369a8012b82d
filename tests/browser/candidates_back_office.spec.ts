import { test } from '@japa/runner'
import { accessibilityProblems } from '#tests/support/browser'
import { addPhoto, jpeg } from '#tests/support/candidates'
import { createContest } from '#tests/support/contest'
import { needsChromium } from '#tests/support/requirements'
import { staffPage } from '#tests/support/staff'

test.group('Candidates in the back office, in a browser', (group) => {
  group.tap(needsChromium)

  test('a tap chooses the focal point without script', async ({ assert }) => {
    const { entries } = await createContest(['蘭'])
    const image = await addPhoto(entries[0].candidateId, jpeg('red', 900, 600))
    const page = await staffPage('editor', { javaScriptEnabled: false, hasTouch: true })
    await page.goto(`/admin/photos/${image.id}`)
    await page.fill('#altText', '海辺で')

    const target = page.locator('input[type=image]')
    const { width, height } = await target.boundingBox()
    await target.tap({ position: { x: width * 0.75, y: height * 0.25 } })
    await page.waitForSelector('[data-notice]')

    await image.refresh()
    assert.deepEqual([image.focalPoint, image.altText], [{ x: 75, y: 25 }, '海辺で'])
  })

  test('dropped photos are sent one by one, and one that is lost is sent again', async ({
    assert,
  }) => {
    await createContest(['蘭', '葵'])
    const page = await staffPage('editor')
    await page.goto('/en/admin/photos/uploads/new')
    let requests = 0
    await page.route('**/photos/uploads', (route) =>
      ++requests === 2 ? route.abort() : route.continue()
    )

    const files = { '1.jpg': [...(await jpeg('red'))], '葵.jpg': [...(await jpeg('blue'))] }
    const dataTransfer = await page.evaluateHandle((all) => {
      const transfer = new DataTransfer()
      for (const name in all) transfer.items.add(new File([new Uint8Array(all[name])], name))
      return transfer
    }, files)
    await page.dispatchEvent('[data-zone]', 'drop', { dataTransfer })
    assert.match(await page.innerText('[data-failed] li'), /^葵\.jpg: The connection was lost/)
    assert.deepEqual(await accessibilityProblems(page), [])

    await page.getByRole('button', { name: 'Upload' }).click()
    await page.waitForSelector('.photo-matches')
    assert.deepEqual(await accessibilityProblems(page), [])
    await page.getByRole('button', { name: 'Save these photos' }).click()
    assert.match(await page.innerText('[data-notice]'), /^2 photos added/)
  })

  test('every screen is accessible on a phone', async ({ assert }) => {
    const { entries } = await createContest(['蘭', '葵'])
    const id = entries[0].candidateId
    const [image] = [await addPhoto(id), await addPhoto(id)]
    const page = await staffPage('owner')

    const problems = []
    const own = ['', '/photos', '/entries', '/preview'].map((path) => `candidates/${id}${path}`)
    for (const path of ['candidates', ...own, `photos/${image.id}`, 'candidates/import']) {
      assert.equal((await page.goto(`/admin/${path}`)).status(), 200)
      problems.push(...(await accessibilityProblems(page)))
    }
    const buffer = Buffer.from('No,Name,Age\n1,蘭,20\n3,凛,\n')
    await page.setInputFiles('#sheet', { name: 'a.csv', mimeType: 'text/csv', buffer })
    await page.click('.office__form button')
    await page.waitForSelector('.roster-changes')
    problems.push(...(await accessibilityProblems(page)))

    assert.deepEqual([...problems, ...page.problems], [])
  })
})
