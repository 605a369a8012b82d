import { once } from 'node:events'
import { createServer } from 'node:http'
import { getActiveTestOrFail, test } from '@japa/runner'
import { appUrl } from '#config/app'
import { UserFactory } from '#database/factories/user_factory'
import Vote from '#models/vote'
import { accessibilityProblems, openPage } from '#tests/support/browser'
import { letCachesExpire } from '#tests/support/caches'
import { addPhoto } from '#tests/support/candidates'
import { travelTo } from '#tests/support/clock'
import { castFreeVotes, createContest } from '#tests/support/contest'
import { needsChromium } from '#tests/support/requirements'
import { kitPathOf } from '#tests/support/sharing'

/** A page of another origin that holds this HTML, and keeps the messages that it is sent. */
async function openOfficialSite(html) {
  const listener = `<script>told = []; onmessage = ({ data }) => told.push(data)</script>`
  const server = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html').end(listener + html)
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  getActiveTestOrFail().cleanup(() => void server.close().closeAllConnections())
  const page = await openPage()
  await page.clock.install()
  await page.goto(`http://127.0.0.1:${server.address().port}`)
  return page
}

test.group('Sharing, in a browser', (group) => {
  group.tap(needsChromium)

  test('an embed works in the sandbox that WordPress gives it', async ({ assert }) => {
    const { entries } = await createContest()
    await addPhoto(entries[1].candidateId)
    await castFreeVotes(entries[1])
    const page = await openOfficialSite(
      `<iframe sandbox="allow-scripts" src="${appUrl}/embed/ranking#?secret=a1#?secret=b2" height="600"></iframe>`
    )
    const frame = page.frames()[1]
    const told = async (wanted) => {
      await page.waitForFunction(`told.some(({ message }) => message === '${wanted}')`)
      return (await page.evaluate('told')).findLast(({ message }) => message === wanted)
    }

    assert.deepEqual(await frame.evaluate('[origin, document.images[0].naturalWidth > 0]'), [
      'null',
      true,
    ])
    const { height } = await frame.locator('main').boundingBox()
    assert.deepEqual(await told('height'), {
      message: 'height',
      value: Math.ceil(height),
      secret: 'b2',
    })

    await castFreeVotes(entries[0], 2)
    await letCachesExpire()
    await page.clock.fastForward(15_000)
    await frame.locator('li:first-child a', { hasText: 'アリサ' }).click()
    assert.equal((await told('link')).value, `${appUrl}/candidates/${entries[0].candidateId}`)
    assert.deepEqual(page.problems, [])
  })

  test('a plain frame opens Tiara in a new tab, and shows no other page', async ({ assert }) => {
    const [{ candidateId: id }] = (await createContest()).entries
    const page = await openOfficialSite(
      `<iframe src="${appUrl}/embed/candidates/${id}" height="400"></iframe><iframe src="${appUrl}/candidates/${id}"></iframe>`
    )
    const [, embed, other] = page.frames()
    const [tab] = await Promise.all([page.context().waitForEvent('page'), embed.click('a')])
    await tab.waitForURL(`${appUrl}/candidates/${id}`)
    assert.equal(await other.locator('.profile').count(), 0)
  })

  test('a returning fan votes in one tap, and is offered the phone’s sheet and the link', async ({
    assert,
  }) => {
    const { entries } = await createContest()
    const address = `${appUrl}/candidates/${entries[0].candidateId}`
    const voter = await UserFactory.create()
    await Vote.castFree(voter, entries[0])
    travelTo('2026-04-11T12:00:00')
    const page = await openPage({
      voter,
      permissions: ['clipboard-read', 'clipboard-write'],
    })
    await page.addInitScript('navigator.share = async (data) => void (window.shared = data)')
    await page.goto('/')
    await page.click('[data-last-choice] button')
    await page.click('[data-next-steps] [data-share]')
    await page.click('[data-next-steps] [data-copy]')
    await page.getByText('コピーしました').waitFor()

    assert.include(await page.evaluate('shared.url'), address)
    assert.equal(await page.evaluate('navigator.clipboard.readText()'), address)
    const problems = await accessibilityProblems(page)
    for (const path of [await kitPathOf(entries[0]), '/embed/ranking']) {
      await page.goto(path, { waitUntil: 'domcontentloaded' })
      problems.push(...(await accessibilityProblems(page)))
    }
    assert.deepEqual([...problems, ...page.problems], [])
  })
})
