// Signs in to the local site at the given address and casts a free vote, as a fan would.
import { execSync } from 'node:child_process'
import { chromium } from 'playwright-core'

const executablePath = execSync('command -v chromium', { encoding: 'utf8' }).trim()
const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] })
const page = await browser.newPage()

await page.goto(process.argv[2])
await page.locator('[data-candidate] a').first().click()
await page.locator('#vote a[href*="/login"]').click()
await page.locator('a[data-provider=facebook]').click()
await page.locator('button[value=allow]').click()
await page.locator('#vote button').click()
console.log(await page.locator('[data-notice]').innerText())
await browser.close()
