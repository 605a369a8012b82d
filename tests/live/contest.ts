import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { TOTP } from 'otpauth'
import type { Page } from 'playwright-core'
import type { Provider } from '#sandbox/meta/apps'
import { until } from '#tests/faults/waiting'
import Chromium from './chromium.js'
import { NAMES } from './outside_world.js'
import type Site from './site.js'

const PASSWORD = 'plum rain over Kamakura'

const IDS = { facebook: '10160000000000042', instagram: '17841405793187219' }

/** Aoi has both free votes, Rin the smallest package, and Ran a refunded one. */
const RESULT = ['Rin 10', 'Aoi 2', 'Ran 0']

const follow = (page: Page, name: string) =>
  page.locator('main').getByRole('link', { name }).first().click()

async function submit(page: Page, button: string, fields: Record<string, string> = {}) {
  for (const [name, value] of Object.entries(fields)) await page.fill(`[name=${name}]`, value)
  await page.getByRole('button', { name: button, exact: true }).first().click()
}

/** What the owner and two fans do in their browsers. */
export default class Contest {
  declare owner: Page
  #fans = {} as Record<Provider, Page>
  #chromium: Chromium
  #secrets: string[] = [PASSWORD]

  constructor(private site: Site) {
    this.#chromium = new Chromium(site)
  }

  async prepare(): Promise<void> {
    const owner = (this.owner = await this.#chromium.newPage(1440, 900))
    await this.#openSecret(owner, this.site.setupLink)
    await owner.getByRole('link', { name: 'English' }).click()
    const secret = (await owner.innerText('[data-secret]')).replace(/\s/g, '')
    await submit(owner, 'Finish and sign in', {
      newPassword: PASSWORD,
      newPasswordAgain: PASSWORD,
      oneTimePassword: new TOTP({ secret }).generate(),
    })
    await follow(owner, 'I have kept them')
    await follow(owner, 'seller’s legal details')
    await submit(owner, 'Save', {
      sellerName: '架空事務局',
      sellerRepresentative: '架空 太郎',
      sellerAddress: '東京都架空区1-2-3',
      sellerPhone: '03-0000-0000',
      sellerEmail: 'office@example.com',
    })
    await this.#openMenu('Dashboard')
    await this.#picture(owner, 'dashboard')
  }

  async vote(provider: Provider): Promise<void> {
    const fan = (this.#fans[provider] = await this.#chromium.newPage(390, 844))
    await fan.goto('/en?fbclid=abc&utm_source=test')
    await follow(fan, 'Aoi')
    await fan.click('#vote a')
    await this.#picture(fan, 'login')
    await fan.click(`a[data-provider=${provider}]`)
    await fan.waitForURL(`https://www.${provider}.com/**`)
    await fan.fill('[name=id]', IDS[provider])
    await fan.click('button[value=allow]')
    await submit(fan, 'Vote free for Aoi')
    await fan.getByText('Your vote for Aoi is counted.').waitFor()
    await this.#picture(fan, `voted_${provider}`)

    const cookies = await fan.context().cookies()
    assert.ok(cookies.some(({ name }) => name === '__Host-tiara-session'))
    assert.ok(cookies.every(({ secure, httpOnly }) => secure && httpOnly))
    this.#secrets.push(await fan.innerText('[data-receipt]'))
    await fan.click('[data-receipt]')
    await this.#picture(fan, 'receipt')
  }

  /** She pays and closes the tab, so only Stripe can tell the site. */
  async buyWithoutReturning(): Promise<void> {
    const fan = this.#fans.facebook
    await this.#goToCheckout(fan, 'Rin')
    await this.site.world.stripe.pay(fan.url().split('/').at(-1)!)
    const purchases = await this.site.postgres.query('tiara', 'select status from purchases')
    assert.deepEqual(purchases, [{ status: 'succeeded' }])
  }

  async buyAndRefund(): Promise<void> {
    const { owner } = this
    const fan = this.#fans.instagram
    await this.#goToCheckout(fan, 'Ran')
    await fan.click('button[name=outcome][value=pay]')
    await fan.waitForSelector('[data-purchase-state=succeeded]')
    await this.#picture(fan, 'bought')

    await this.#openMenu('Purchases')
    await owner.locator('tr', { hasText: 'Ran' }).locator('th a').click()
    await owner.click('[data-refund] a')
    await submit(owner, 'Refund', { reason: 'Bought by mistake' })
    await owner.getByText('Refunded.', { exact: true }).waitFor()
    await this.site.world.stripe.webhooks.idle()
    await this.#picture(owner, 'refunded')
    await fan.reload()
    await fan.waitForSelector('[data-purchase-state=refunded]')
  }

  async openLinks(): Promise<void> {
    const { owner } = this
    const holder = await this.#chromium.newPage(1440, 900)
    await owner.goto('/en/admin/periods/1/stage/edit')
    await submit(owner, 'Issue a link')
    await this.#openSecret(holder, await owner.innerText('[data-stage-link]'))
    await this.#picture(holder, 'stage')

    await owner.goto('/en/admin/candidates/1/kit')
    await owner.locator('main form button').first().click()
    await this.#openSecret(holder, await owner.getByText(/^https:.*\/kit\//).innerText())
    // It is drawn with the package's fonts.
    await holder
      .locator('main img')
      .first()
      .evaluate((image) => image.decode())
    await this.#picture(holder, 'kit')
    await holder.close()
  }

  async deleteAccount(): Promise<void> {
    const { body } = await this.site.world.meta.notify('data-deletion', 'instagram', IDS.instagram)
    const fan = this.#fans.instagram
    await this.#openSecret(fan, body.url)
    await fan.goto('/en/me')
    await fan.waitForURL('**/login?*')
  }

  async certify(): Promise<void> {
    const { owner } = this
    await this.#openMenu('Periods')
    await follow(owner, 'Miss World Japan')
    await follow(owner, 'Close now')
    await submit(owner, 'Close now', { reason: 'The show has begun' })
    await follow(owner, 'Certification')
    await follow(owner, 'Certify the result')
    await submit(owner, 'Certify the result')
    await owner.getByText('The result is certified.', { exact: true }).waitFor()
    await this.#picture(owner, 'certified')

    const { data } = await until('the final ranking', async () => {
      const ranking: any = await fetch(`${this.site.url}/api/v1/ranking`).then((it) => it.json())
      return ranking.meta.provisional ? undefined : ranking
    })
    assert.deepEqual(
      data.map(({ candidate, votes }: any) => `${candidate.nameEn} ${votes}`),
      RESULT
    )
    await this.#fans.facebook.goto('/ranking')
    await this.#picture(this.#fans.facebook, 'ranking')
  }

  async recount(): Promise<void> {
    const { site } = this
    for (const path of ['audit/recount.mjs', 'periods/1/ledger.jsonl']) {
      await site.run('curl', '--fail', '-O', '--cacert', site.authority.file, `${site.url}/${path}`)
    }
    const report = await site.run('node', 'recount.mjs', 'ledger.jsonl')
    // Rank, votes, free, paid, voided and entry number.
    const rows = report.match(/^(?: +\d+){6}/gm)?.map((row) => row.trim().replace(/ +/g, ' '))
    assert.deepEqual(rows, ['1 10 0 10 0 3', '2 2 2 0 0 2', '3 0 0 0 10 1'])
    assert.match(report, /^OK: .* Certified/m)
    await site.tiara('ledger:check')
  }

  async end(): Promise<void> {
    const { nginx, server, world, folder } = this.site
    await Promise.all(this.#chromium.pages.map((page) => page.close()))
    assert.deepEqual(this.#chromium.problems, [])
    assert.deepEqual([...world.namesAsked].sort(), NAMES)
    await nginx.program.stop('SIGQUIT')
    assert.equal(await server.stop(), 0)

    const lines = server.output
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    assert.deepEqual(
      lines.filter(({ level }) => !['debug', 'info'].includes(level)),
      []
    )
    // Both logs did record the requests whose addresses they must not hold.
    assert.match(nginx.logs, /GET \S*\/receipts\/\* 200/)
    assert.match(nginx.logs, /POST \/webhooks\/stripe 20\d/)
    assert.match(server.output, /\/receipts\/:code/)

    const fromMeta = this.#chromium.addresses
      .filter((address) => address.includes('/callback?'))
      .flatMap((address) => [...new URL(address).searchParams.values()])
    assert.equal(fromMeta.length, 4)
    const logs = nginx.logs + server.output + readFileSync(join(folder, 'postgres/log'), 'utf8')
    const secrets = [...this.#secrets, ...this.site.secrets, ...fromMeta]
    assert.deepEqual(
      secrets.filter((secret) => logs.includes(secret)),
      []
    )
  }

  async photograph(name: string): Promise<void> {
    for (const [index, page] of this.#chromium.pages.entries()) {
      await this.#picture(page, `${name}_${index}`).catch(() => {})
    }
  }

  async #goToCheckout(fan: Page, name: string): Promise<void> {
    await fan.goto('/en')
    await follow(fan, name)
    await fan.locator('a.package').first().click()
    await fan.check('[name=adult]')
    await this.#picture(fan, 'order')
    await fan.getByRole('button', { name: 'Go on to pay' }).click()
    await fan.waitForURL('https://checkout.stripe.com/**')
  }

  async #openSecret(page: Page, link: string): Promise<void> {
    this.#secrets.push(new URL(link).pathname.split('/').at(-1)!)
    await page.goto(link)
  }

  #openMenu(name: string): Promise<void> {
    return this.owner.locator('.office__side').getByRole('link', { name }).click()
  }

  async #picture(page: Page, name: string): Promise<void> {
    await page.screenshot({ path: join(this.site.folder, `${name}.png`) })
  }
}
