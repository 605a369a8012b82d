import { test } from '@japa/runner'
import { accessibilityProblems, openPage } from '#tests/support/browser'
import { anEvent, exported, storeEvents } from '#tests/support/catalogue'
import { needsChromium } from '#tests/support/requirements'
import { staffPage } from '#tests/support/staff'

const SHOW = anEvent(
  'show',
  [
    {
      startAt: '2026-05-01 18:00',
      venueKey: 'hall',
      headlines: [{ kind: 'group', key: 'quartet' }],
      casts: [{ groupKey: 'finalists' }],
    },
  ],
  {
    ticketTypes: [{ name: 'S席', faceValue: 9900 }],
    timeline: [{ key: 'sale', title: '発売', startsAt: '2026-04-20' }],
  }
)

test.group('Events in a browser', (group) => {
  group.tap(needsChromium)

  test('earlier and later events load in place', async ({ assert }) => {
    const may = Array.from({ length: 31 }, (_, n) => anEvent(`may${n + 1}`, [`2026-5-${n + 1}`]))
    await storeEvents([anEvent('past', ['2026-03-01']), ...may])
    const page = await openPage()
    await page.goto('/events')
    for (const [rel, title] of [
      ['next', 'Title of may31'],
      ['prev', 'Title of past'],
    ]) {
      await page.click(`a[rel=${rel}]`)
      await page.locator(':focus', { hasText: title }).waitFor()
    }

    assert.equal(await page.locator('.event-card').count(), 32)
    assert.equal(await page.locator('[data-loads]').count(), 0)
    assert.equal(new URL(page.url()).search, '')
    assert.deepEqual([...page.problems, ...(await accessibilityProblems(page))], [])
  })

  test('Back returns to the place among later events, and the feed’s address copies', async ({
    assert,
  }) => {
    await storeEvents(Array.from({ length: 40 }, (_, n) => anEvent(`e${n + 10}`, ['2026-05-01'])))
    const page = await openPage({ permissions: ['clipboard-read', 'clipboard-write'] })
    await page.goto('/en/events')
    await page.click('a[rel=next]')
    await page.getByText('Title of e48').click()
    await page.waitForURL('**/e48')
    await page.goBack()
    await page.waitForFunction(() => {
      const top = document.querySelector('[href$=e48]')?.getBoundingClientRect().top
      return top > 0 && top < innerHeight
    })

    await page.getByText('Subscribe in your calendar').click()
    await page.getByRole('button', { name: 'Copy' }).click()
    await page.getByRole('button', { name: 'Copied' }).waitFor()
    assert.match(await page.evaluate('navigator.clipboard.readText()'), /^http.*\/en\/events\.ics$/)
  })

  test('an event’s page asks no other site, and a missing logo leaves no mark', async ({
    assert,
  }) => {
    await storeEvents([SHOW])
    const page = await openPage()
    await page.goto('/events/show')
    assert.equal(await page.locator('img[src="/missing.webp"]').evaluate((it) => it.offsetWidth), 0)
    assert.deepEqual([...page.problems, ...(await accessibilityProblems(page))], [])
  })

  test('staff add rows to a cast', async ({ assert }) => {
    await storeEvents([SHOW])
    const page = await staffPage('editor')
    await page.goto('/en/admin/events/show/sessions/s1/edit')
    await page.locator('[data-add-row]').first().click()
    await page.getByRole('group', { name: 'Cast 5' }).getByLabel('Person').selectOption('host')
    assert.deepEqual([...page.problems, ...(await accessibilityProblems(page))], [])

    await page.getByRole('button', { name: 'Save' }).click()
    await page.locator('[data-notice]').waitFor()
    assert.deepEqual((await exported()).events[0].sessions[0].casts, [
      { groupKey: 'finalists' },
      { personKey: 'host' },
    ])
  })

  test('the API’s reference runs a request under the content security policy', async ({
    assert,
  }) => {
    await storeEvents([SHOW])
    const page = await openPage()
    await page.goto('/api/docs')
    await page.getByText('Events, by key').click()
    await page.getByRole('button', { name: 'Try it out' }).click()
    await page.getByRole('button', { name: 'Execute' }).click()
    await page.getByText('event_show').waitFor()
    assert.deepEqual(page.problems, [])
  })
})
