import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from '@japa/runner'
import { CreditPackageFactory } from '#database/factories/credit_package_factory'
import { EntryFactory } from '#database/factories/entry_factory'
import { UserFactory } from '#database/factories/user_factory'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import { runCommand } from '#tests/support/ace'
import { DESKTOP, PHONE, accessibilityProblems, openPage } from '#tests/support/browser'
import { letCachesExpire } from '#tests/support/caches'
import { addPhoto, jpeg } from '#tests/support/candidates'
import { castFreeVotes, createContest } from '#tests/support/contest'
import { needsChromium } from '#tests/support/requirements'

async function importCandidates(cleanup) {
  const folder = await mkdtemp(join(tmpdir(), 'tiara-'))
  cleanup(() => rm(folder, { recursive: true }))
  await writeFile(
    join(folder, 'sheet.csv'),
    'エントリー番号,表示名,身長\r\n１,架空 一子,168cm\r\n２,架空 二葉,170\r\n'
  )
  await writeFile(join(folder, '2.jpg'), await jpeg('blue', 600, 800))
  return runCommand('candidates:import', join(folder, 'sheet.csv'), `--photos=${folder}`)
}

test.group('Voting in a browser', (group) => {
  group.tap(needsChromium)

  test('import, sign in, vote and see the ranking move (script: {javaScriptEnabled})')
    .with([{ javaScriptEnabled: true }, { javaScriptEnabled: false }])
    .run(async ({ assert, cleanup }, options) => {
      await VotingPeriodFactory.create()
      assert.equal((await importCandidates(cleanup)).exitCode, 0)
      const page = await openPage(options)
      const ranking = () => page.locator('.standings [data-name]').allTextContents()

      await page.goto('/ranking')
      assert.deepEqual(await ranking(), ['架空 一子', '架空 二葉'])

      await page.getByRole('link', { name: '候補者', exact: true }).click()
      await page.getByRole('link', { name: '架空 二葉' }).click()
      await page.getByRole('img', { name: '架空 二葉の写真' }).waitFor()
      await page.getByRole('link', { name: '無料で投票' }).click()
      await page.click('a[data-provider=facebook]')
      await page.click('button[value=allow]')
      await page
        .getByRole('status')
        .getByRole('button', { name: '架空 二葉さんに無料で投票' })
        .click()
      await page.getByText('投票ありがとうございました').waitFor()

      await page.getByRole('link', { name: 'ランキング' }).first().click()
      await page.waitForURL('/ranking')
      assert.deepEqual(await ranking(), ['架空 二葉', '架空 一子'])
      assert.isEmpty(page.problems)
    })

  test('the ranking refreshes itself, until told not to', async ({ assert }) => {
    const { entries } = await createContest()
    const page = await openPage()
    await page.clock.install()
    await page.goto('/ranking')

    await castFreeVotes(entries[1], 2)
    await letCachesExpire()
    await page.clock.runFor(10_000)
    await page.locator('.standings li:first-child', { hasText: 'エマ' }).waitFor()

    await page.getByLabel('自動更新').uncheck()
    await page.evaluate('window.fetch = () => { window.hasFetched = true }; null')
    await page.clock.runFor(30_000)
    assert.isUndefined(await page.evaluate('window.hasFetched'))
  })

  test('the public pages pass axe, fit the screen and do not shift ({prefix} at {viewport.width})')
    .with([
      { prefix: '/', viewport: PHONE, isSignedIn: true },
      { prefix: '/en/', viewport: DESKTOP },
    ])
    .run(async ({ assert }, { prefix, viewport, isSignedIn }) => {
      const { period, entries } = await createContest()
      const long = await EntryFactory.merge({ period })
        .with('candidate', 1, (her) =>
          her.merge({
            name: 'とても長い名前の架空の候補者アレクサンドラ・クリスティーナ',
            nameEn: 'Alexandrina-Christina Wolfeschlegelsteinhausen',
            hobbies: ['ヨガ', 'カメラ'],
            message: '一段落目\n\n二段落目',
          })
        )
        .create()
      await addPhoto(long.candidateId, jpeg('red', 600, 800))
      await addPhoto(long.candidateId, jpeg('blue', 800, 600))
      await castFreeVotes(long, 3)
      await castFreeVotes(entries[0], 1)
      await CreditPackageFactory.create()
      const page = await openPage({ viewport, voter: isSignedIn && (await UserFactory.create()) })

      for (const path of ['', 'ranking', 'periods', `candidates/${long.candidateId}`, 'nowhere']) {
        await page.goto(prefix + path)
        assert.deepEqual(await accessibilityProblems(page), [])
        const shifts = await page.evaluate(`{
          const observer = new PerformanceObserver(() => {})
          observer.observe({ type: 'layout-shift', buffered: true })
          observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0)
        }`)
        assert.isBelow(shifts, 0.02, path)
      }
      assert.isEmpty(page.problems)
    })
})
