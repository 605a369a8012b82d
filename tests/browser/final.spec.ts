import { execFile } from 'node:child_process'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { test } from '@japa/runner'
import { JudgeFactory } from '#database/factories/judge_factory'
import { TitleFactory } from '#database/factories/title_factory'
import ScoringPlan from '#services/scoring/scoring_plan'
import { accessibilityProblems, openPage } from '#tests/support/browser'
import { letCachesExpire } from '#tests/support/caches'
import { travel, travelTo } from '#tests/support/clock'
import { castFreeVotes, createContest, TESTER as by } from '#tests/support/contest'
import { needsChromium } from '#tests/support/requirements'
import { staffPage } from '#tests/support/staff'

const PARTS = [
  { key: 'speech', name: 'スピーチ', kind: 'judged', weight: 70, max: 10 },
  { key: 'fans', name: 'ファン投票', kind: 'votes', weight: 30 },
]

/** By judge, for Aoi and Ran. The last 3 is a slip for 9, and would cost Ran the crown. */
const MARKS = [
  [6, 9],
  [6, 9],
  [6, 3],
]

async function createFinal() {
  const { period, entries } = await createContest(['Aoi', 'Ran'])
  const periodId = period.id
  await new ScoringPlan(period).set({ parts: PARTS }, { by })
  await TitleFactory.merge({ periodId, name: 'Grand Prix' }).create()
  const panel = [...'ABC'].map((letter) => ({ periodId, letter }))
  const judges = await JudgeFactory.merge(panel).createMany(3)
  await castFreeVotes(entries[0], 2)
  await castFreeVotes(entries[1], 1)
  travelTo(period.closesAt.plus({ hours: 1 }))
  await new ScoringPlan(period).open('speech', { by })
  return { period, entries, judges }
}

/** On a device of her own. A judge who loses her connection scores on, and has it back at the end. */
async function scoreAndSubmit(judge, marks, { losesConnection }) {
  const page = await openPage()
  await page.goto(`/en/judge/${await judge.issueLink({ by })}`)
  await page.context().setOffline(losesConnection)
  for (const [at, mark] of marks.entries()) {
    await page.click(`[data-number="${at + 1}"] [data-preset="${mark}"]`)
  }
  if (losesConnection) {
    await page.locator('[data-status=waiting]').nth(1).waitFor()
    await page.context().setOffline(false)
  }
  await page.locator('[data-status=saved]').nth(1).waitFor()
  await page.check('[name=final]')
  await page.click('[data-submit-part] button')
  await page.waitForSelector('[data-receipt-code]')
  await page.close()
  return page.problems
}

async function recountDownloads(page, folder) {
  for (const name of ['recount.mjs', 'ledger.jsonl']) {
    const download = page.waitForEvent('download')
    await page.click(`a[download][href$="${name}"]`)
    await (await download).saveAs(join(folder, name))
  }
  return promisify(execFile)(process.execPath, ['recount.mjs', 'ledger.jsonl'], { cwd: folder })
}

test.group('A final in a browser', (group) => {
  group.tap(needsChromium)

  test('is judged, corrected, certified, revealed on the stage and recounted', async ({
    assert,
    cleanup,
  }) => {
    const { period, entries, judges } = await createFinal()
    const problems = await Promise.all(
      judges.map((judge, at) => scoreAndSubmit(judge, MARKS[at], { losesConnection: at === 1 }))
    )

    const owner = await staffPage()
    const office = `/en/admin/periods/${period.id}`
    const press = (name) => owner.getByRole('button', { name, exact: true }).click()
    const slip = `part=speech&candidateId=${entries[1].candidateId}&judgeId=${judges[2].id}`
    await owner.goto(`${office}/scores/entry?${slip}`)
    await owner.fill('[name=score]', '9')
    await owner.fill('[name=reason]', 'Her paper says 9')
    await owner.press('[name=score]', 'Enter')
    await owner.waitForSelector('[data-notice]')

    await owner.goto(`/en/admin/ledger/${period.id}/certification/new`)
    await press('Certify the result')
    await owner.waitForSelector('.certificate')

    await owner.goto(`${office}/stage/edit`)
    await press('Issue a link')
    const wall = await openPage({ viewport: { width: 1280, height: 720 } })
    await wall.goto(await owner.textContent('[data-stage-link]'))
    await owner.goto(`${office}/stage`)
    await press('The real reveal')
    await wall.waitForSelector('[data-slide=opening]')

    const step = async (kind) => {
      travel({ seconds: 5 })
      await press('Next')
      const words = await wall.textContent(`[data-slide=${kind}] .slide`)
      return words.replace(/\s+/g, ' ').trim()
    }
    assert.equal(await step('call'), '2nd place')
    assert.equal(await step('winner'), '2nd place No. 1 Aoi')
    assert.equal(await step('call'), 'Grand Prix')
    await wall.reload()
    assert.notInclude(await wall.content(), 'Ran')
    assert.equal(await step('winner'), 'Grand Prix No. 2 Ran')
    problems.push(await accessibilityProblems(owner))

    const fan = await openPage()
    assert.equal((await fan.goto(`/en/periods/${period.id}/result`)).status(), 404)
    await owner.getByRole('link', { name: 'Reveal on the public site' }).click()
    await press('Reveal the results')
    await owner.waitForSelector('[data-notice]')
    await letCachesExpire()
    await fan.reload()
    assert.deepEqual(await fan.locator('[data-score]').allTextContents(), ['78.000', '72.000'])
    problems.push(await accessibilityProblems(fan))

    const folder = await mkdtemp(join(tmpdir(), 'tiara-final-'))
    cleanup(() => rm(folder, { recursive: true }))
    await fan.goto(`/en/periods/${period.id}/audit`)
    const { stdout } = await recountDownloads(fan, folder)
    assert.include(stdout, 'Grand Prix: Ran')
    assert.include(stdout, '78.000')
    assert.deepEqual([...problems, owner.problems, wall.problems, fan.problems].flat(), [])
  }).timeout(180_000)
})
