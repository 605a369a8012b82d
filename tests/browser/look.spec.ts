import { test } from '@japa/runner'
import SiteSettings from '#models/site/site_settings'
import { accessibilityProblems, openPage } from '#tests/support/browser'
import { castFreeVotes, createContest } from '#tests/support/contest'
import { needsChromium } from '#tests/support/requirements'
import { dressSite } from '#tests/support/site'

test.group('The organiser’s look', (group) => {
  group.tap(needsChromium)

  test('is accessible when light, in colours too pale to read', async ({ assert }) => {
    const { entries } = await createContest(Array.from({ length: 13 }, (_, at) => `候補${at}`))
    await castFreeVotes(entries[0])
    await dressSite()
    const colours = { mainColor: '#ff69b4', trimColor: '#ffff99', accentColor: '#ffc0cb' }
    await (await SiteSettings.current()).merge({ look: 'light', ...colours }).save()

    const page = await openPage()
    for (const path of ['/', '/ranking?q=1', '/en/pages/prizes']) {
      await page.goto(path)
      assert.deepEqual([...(await accessibilityProblems(page)), ...page.problems], [])
    }
    const ground = await page.$eval('.masthead', (it) => getComputedStyle(it).backgroundColor)
    assert.match(ground, /^rgb\(255, 2\d\d, 2\d\d\)$/)
  })

  test('a video is asked for only on a tap, and then plays in the page', async ({ assert }) => {
    const [{ candidate }] = (await createContest(['花'])).entries
    await candidate.merge({ videoUrl: 'https://youtu.be/abcdefghijk' }).save()
    const page = await openPage()
    // The stand-in answers in the browser, so nothing leaves this machine.
    await page.route(/^https:/, (route) =>
      route.fulfill({ contentType: 'text/html', body: 'Player' })
    )

    await page.goto(`/candidates/${candidate.id}`, { waitUntil: 'networkidle' })
    assert.deepEqual(page.problems, [])
    await page.click('.video')
    assert.equal(await page.frameLocator('iframe.video').locator('body').innerText(), 'Player')
    assert.lengthOf(page.problems, 1)
    assert.include(page.problems[0], 'request: https://www.youtube-nocookie.com/embed/abcdefghijk')
  })
})
