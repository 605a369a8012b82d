import { test } from '@japa/runner'
import { countedVotes, createContest } from '#tests/support/contest'
import { needsWebKit, WebKit } from '#tests/support/webkit'

test.group('In WebKit, the engine of iPhones', (group) => {
  group.tap(needsWebKit)

  test('a fan presses Vote, signs in, taps once more and is thanked', async ({ assert }) => {
    const [entry] = (await createContest()).entries
    const browser = await WebKit.open()
    await browser.visit(`/en/candidates/${entry.candidateId}`)
    await browser.click('#vote a')
    await browser.click('[data-provider=facebook]')
    await browser.click('form:has([name=email]) button')

    assert.include(await browser.textOf('[data-arrival]'), 'not been cast yet')
    await browser.click('[data-arrival] button')
    assert.match(await browser.textOf('[data-receipt]'), /^\w{5}(-\w{5}){3}$/)
    assert.equal(await browser.textOf('.score [data-votes]'), '1')
    assert.equal(await countedVotes(entry), 1)
  })
})
