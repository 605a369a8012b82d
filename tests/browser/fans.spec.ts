import { test } from '@japa/runner'
import { UserFactory } from '#database/factories/user_factory'
import SiteSettings from '#models/site/site_settings'
import { accessibilityProblems, openPage } from '#tests/support/browser'
import { cacheFor } from '#tests/support/caches'
import { createContest } from '#tests/support/contest'
import { needsChromium } from '#tests/support/requirements'

test.group('A fan abroad, on a small phone', (group) => {
  group.tap(needsChromium)

  test('reads her own time, the whole name, and can hit the footer’s links', async ({ assert }) => {
    const contestName = 'ミス・ワールド・ジャパン2026 ファイナリスト投票'
    await SiteSettings.defaults().merge({ contestName }).save()
    const [{ candidateId }] = (await createContest()).entries
    const voter = await UserFactory.create()
    await voter.castFreeVoteFor(candidateId)
    await cacheFor()
    const viewport = { width: 360, height: 740 }
    const page = await openPage({ voter, viewport, timezoneId: 'America/Sao_Paulo' })

    await page.goto(`/en/candidates/${candidateId}`)
    assert.match(await page.textContent('[data-own-time]'), /Fri,? 10 Apr, 12:00 where you are/)
    const name = page.locator('.masthead__brand span')
    assert.isTrue(await name.evaluate((it) => it.scrollWidth <= it.clientWidth))
    for (const link of await page.locator('.colophon a').all()) {
      const { width, height } = await link.boundingBox()
      assert.isAtLeast(Math.min(width, height), 44)
    }
    await page.goto(`/en/candidates/${candidateId}/supporters`)
    assert.isEmpty(await accessibilityProblems(page))
  })
})
