import { test } from '@japa/runner'
import Ledger from '#services/ledger/ledger'
import { accessibilityProblems, openPage } from '#tests/support/browser'
import { letCachesExpire } from '#tests/support/caches'
import { castFreeVotes, createContest } from '#tests/support/contest'
import { closeAndCertify } from '#tests/support/ledger'
import { needsChromium } from '#tests/support/requirements'

test.group('Checking the result in a browser', (group) => {
  group.tap(needsChromium)

  test('a voter on a phone finds her vote, saves its proof and can print the certificate', async ({
    assert,
  }) => {
    const { period, entries } = await createContest()
    const [vote] = await castFreeVotes(entries[0])
    await Ledger.sealAll()
    const page = await openPage()

    await page.goto('/audit')
    assert.deepEqual(await accessibilityProblems(page), [])
    await page.getByLabel('受付コード').fill(vote.receiptCode.toLowerCase())
    await page.keyboard.press('Enter')
    const [proof] = await Promise.all([
      page.waitForEvent('download'),
      page.getByText('証明を保存').click(),
    ])
    assert.equal(proof.suggestedFilename(), 'proof.json')
    assert.deepEqual(await accessibilityProblems(page), [])

    await closeAndCertify(period)
    await letCachesExpire()
    await page.goto(`/periods/${period.id}/certificate`)
    assert.isTrue(await page.getByRole('button', { name: '印刷する' }).isVisible())
    assert.deepEqual([...(await accessibilityProblems(page)), ...page.problems], [])
  })
})
