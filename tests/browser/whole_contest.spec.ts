import { readFile } from 'node:fs/promises'
import Papa from 'papaparse'
import { test } from '@japa/runner'
import { runCommand } from '#tests/support/ace'
import { accessibilityProblems, DESKTOP, openPage } from '#tests/support/browser'
import { jpeg } from '#tests/support/candidates'
import { sandbox } from '#tests/support/environment'
import { needsChromium } from '#tests/support/requirements'
import { codeFor, PASSWORD } from '#tests/support/staff'
import { letCachesExpire } from '#tests/support/caches'

const SHEET =
  'エントリー番号,表示名,ローマ字表記\r\n1,髙橋 蘭,Ran\r\n2,山﨑 葵,Aoi\r\n3,𠮷田 凛,Rin\r\n'

const follow = (page, name) => page.locator('main').getByRole('link', { name }).first().click()
const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click()
const openMenu = (page, name) => page.locator('.office__side').getByRole('link', { name }).click()

async function submit(page, button, fields = {}) {
  for (const [name, value] of Object.entries(fields)) await page.fill(`[name=${name}]`, value)
  await press(page, button)
}

async function takeNextStep(page, title) {
  await openMenu(page, 'Dashboard')
  await page.locator('[aria-current=step] a', { hasText: title }).click()
}

async function openPeriod(page, name) {
  await openMenu(page, 'Periods')
  await follow(page, name)
}

async function createPeriod(page, name) {
  await submit(page, 'Save', { name, startsAt: '2026/4/10', endsAt: '2026/4/30' })
}

/** The ranking as the public reads it: rank, name and votes, or whichever of them is shown. */
async function ranking(page, path = '/en/ranking') {
  await letCachesExpire()
  await page.goto(path)
  return page.$$eval('[data-candidate]', (rows) =>
    rows.map((row) =>
      ['rank', 'name', 'votes']
        .flatMap((part) => row.querySelector(`[data-${part}]`)?.textContent.trim() ?? [])
        .join(' ')
    )
  )
}

async function exported(page, sheet) {
  await openMenu(page, 'Exports')
  const download = page.waitForEvent('download')
  await page.click(`a[href*="/exports/${sheet}"]`)
  const text = await readFile(await (await download).path(), 'utf8')
  return Papa.parse(text, { header: true, skipEmptyLines: true }).data
}

async function setUpSignIn(page, link) {
  await page.goto(link)
  await page.getByRole('link', { name: 'English' }).click()
  await submit(page, 'Finish and sign in', {
    newPassword: PASSWORD,
    newPasswordAgain: PASSWORD,
    oneTimePassword: codeFor(await page.innerText('[data-secret]')),
  })
  await follow(page, 'I have kept them')
}

async function setUpSelling(page) {
  await takeNextStep(page, 'Name the contest')
  await submit(page, 'Save', { contestName: 'Miss Fictional 2026' })
  await takeNextStep(page, 'seller’s details')
  await submit(page, 'Save', {
    sellerName: '架空事務局',
    sellerRepresentative: '架空 太郎',
    sellerAddress: '東京都架空区1-2-3',
    sellerPhone: '03-0000-0000',
    sellerEmail: 'office@example.com',
  })
  await takeNextStep(page, 'packages')
  await follow(page, 'Add a package')
  await submit(page, 'Save', { name: '10票', votes: '10', priceYen: '1,000' })
}

async function setUpCandidates(page) {
  await takeNextStep(page, 'Add the candidates')
  await follow(page, 'Import a sheet')
  const sheet = { name: 'sheet.csv', mimeType: 'text/csv', buffer: Buffer.from(SHEET) }
  await page.setInputFiles('#sheet', sheet)
  await press(page, 'Check the sheet')
  await press(page, 'Import these changes')

  for (const colour of ['red', 'blue', 'white']) {
    await takeNextStep(page, 'Add their photos')
    await follow(page, 'No photo')
    const photo = { name: 'photo.jpg', mimeType: 'image/jpeg', buffer: await jpeg(colour) }
    await page.setInputFiles('#photos', photo)
    await press(page, 'Upload')
  }
}

async function buyFor(page, name) {
  await page.goto('/en')
  await follow(page, name)
  await page.click('a.package')
  await page.check('[name=adult]')
  await press(page, 'Go on to pay ¥1,000')
  await page.click('button[name=outcome][value=pay]')
  await page.waitForSelector('[data-purchase-state=succeeded]')
}

test.group('A whole contest in a browser', (group) => {
  group.tap(needsChromium)

  test('it goes from an empty database to its second round, by pages alone', async ({ assert }) => {
    const owner = await openPage({ viewport: DESKTOP })
    const fan = await openPage()
    assert.equal((await fan.goto('/en')).status(), 503)

    const { stdout: link } = await runCommand('admin:create', 'hana@example.com')
    await setUpSignIn(owner, link.trim())
    await setUpSelling(owner)
    await takeNextStep(owner, 'Create a period')
    await createPeriod(owner, 'First round')
    await setUpCandidates(owner)
    await openMenu(owner, 'Dashboard')
    await owner.getByText('6 of 7 done').waitFor()
    assert.deepEqual(await accessibilityProblems(owner), [])
    assert.equal((await fan.goto('/en')).status(), 503)
    await takeNextStep(owner, 'Make the period active')
    await follow(owner, 'Make active')
    await press(owner, 'See who will stand')
    await press(owner, 'Make it active now')
    await openMenu(owner, 'Dashboard')
    await owner.getByText('Nothing needs attention.').waitFor()

    await letCachesExpire()
    await fan.goto('/en')
    assert.equal(await fan.innerText('h1'), 'Miss Fictional 2026')
    assert.equal(await fan.locator('[data-candidate] img').count(), 3)
    await follow(fan, 'Aoi')
    await fan.click('#vote a')
    await fan.click('a[data-provider=facebook]')
    await fan.fill('[name=id]', '12345')
    await fan.click('button[value=allow]')
    await press(fan, 'Vote free for Aoi')
    await fan.getByText('Your vote for Aoi is counted.').waitFor()
    await buyFor(fan, 'Rin')
    await buyFor(fan, 'Ran')
    assert.deepEqual(await ranking(fan), ['1 Ran 10', '1 Rin 10', '3 Aoi 1'])

    await openMenu(owner, 'Purchases')
    await owner.locator('tr', { hasText: 'Ran' }).locator('th a').click()
    await owner.click('[data-refund] a')
    await submit(owner, 'Refund', { reason: 'Bought by mistake' })
    await owner.getByText('Refunded.', { exact: true }).waitFor()
    await sandbox.stripe.webhooks.idle()
    const result = ['1 Rin 10', '2 Aoi 1', '3 Ran 0']
    assert.deepEqual(await ranking(fan), result)

    await openPeriod(owner, 'First round')
    await follow(owner, 'Change what is shown')
    await owner.check('[name=resultsVisibility][value=hidden]')
    await press(owner, 'Save')
    await follow(owner, 'Close now')
    await submit(owner, 'Close now', { reason: 'The show has begun' })
    await follow(owner, 'Certification')
    await follow(owner, 'Certify the result')
    await press(owner, 'Certify the result')
    await owner.getByText('The result is certified.', { exact: true }).waitFor()
    assert.deepEqual(await ranking(fan, '/en'), ['Ran', 'Aoi', 'Rin'])

    await openMenu(owner, 'Dashboard')
    await follow(owner, 'not yet revealed')
    await follow(owner, 'Reveal the results')
    await press(owner, 'Reveal the results')
    await owner.getByText('The results are revealed.').waitFor()
    assert.deepEqual(await ranking(fan), result)

    assert.deepEqual(
      (await exported(owner, 'results')).map(
        (row) => `${row.Rank} ${row.Candidate} ${row['Total votes']}`
      ),
      result
    )
    const [day] = await exported(owner, 'sales-by-day')
    assert.containSubset(day, { 'Paid': '2000', 'Refunded': '1000', 'Sales with tax': '1000' })
    assert.equal(sandbox.stripe.balance(), 1000)

    await openPeriod(owner, 'First round')
    await follow(owner, 'Create the next period')
    await createPeriod(owner, 'Final')
    await follow(owner, 'Make active')
    await owner.check('[name=carry][value=top]')
    await submit(owner, 'See who will stand', { top: '2' })
    await press(owner, 'Make it active now')
    await owner.getByText('This is now the active period.').waitFor()
    assert.deepEqual(await ranking(fan, '/en'), ['Aoi 0', 'Rin 0'])
    await fan.getByRole('link', { name: 'Past results' }).first().click()
    const past = await fan.getByRole('link', { name: 'First round' }).getAttribute('href')
    assert.deepEqual(await ranking(fan, past), result)
    assert.deepEqual([...owner.problems, ...fan.problems], [])
  }).timeout(300_000)
})
