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
