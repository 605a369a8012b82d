import { test } from '@japa/runner'
import Score from '#models/scoring/score'
import ScoringPlan from '#services/scoring/scoring_plan'
import { accessibilityProblems, openPage } from '#tests/support/browser'
import { TESTER as by } from '#tests/support/contest'
import { createSeason } from '#tests/support/season'

test.group('A judge’s page', () => {
  test('loses and doubles nothing when answers are lost and she reloads', async ({ assert }) => {
    const { period, judges } = await createSeason()
    await new ScoringPlan(period).open('interview', { by })
    const page = await openPage()
    await page.goto(`/judge/${await judges[0].issueLink({ by })}`)

    await page.route('**/scores', async (route) => {
      await route.fetch()
      await route.abort()
    })
    await page.click('[data-number="1"] [data-preset="8"]')
    await page.waitForSelector('[data-number="1"][data-status=waiting]')
    await page.click('[data-number="1"] [data-step="0.5"]')
    await page.fill('[data-number="2"] [name=score]', '６．２５')
    await page.fill('[data-number="3"] [name=score]', '11')
    await page.waitForSelector('[data-number="3"][data-status=refused]')
    assert.deepEqual(await accessibilityProblems(page), [])

    await page.reload()
    assert.equal(await page.inputValue('[data-number="1"] [name=score]'), '8.5')
    await page.unrouteAll({ behavior: 'wait' })
    await page.waitForSelector('[data-number="2"][data-status=saved]')
    const scores = await Score.query().orderBy('id')
    assert.deepEqual(
      scores.map(({ value }) => value),
      [8, 8.5, 6.25]
    )
    assert.deepEqual(page.problems, [])
  })
})
