import { appUrl } from '#config/app'
import { chromiumPath } from '#tests/support/requirements'
import { sessionCookieOf } from '#tests/support/visitor'

export const PHONE = { width: 375, height: 812 }
export const DESKTOP = { width: 1280, height: 800 }

let browser

/**
 * A Playwright page on a phone, signed in if a `voter` is given. Its `problems` collect script
 * errors, breaches of the content security policy, and requests that leave this machine.
 */
export async function openPage({ voter, ...options } = {}) {
  const { chromium } = await import('playwright-core')
  browser ??= await chromium.launch({
    executablePath: chromiumPath,
    args: ['--disable-gpu', '--disable-quic'],
  })
  const context = await browser.newContext({
    baseURL: appUrl,
    viewport: PHONE,
    reducedMotion: 'reduce',
    ...options,
  })
  context.setDefaultTimeout(30_000)
  if (voter) await context.addCookies([{ ...sessionCookieOf(voter), url: appUrl }])

  const page = await context.newPage()
  page.problems = []
  page.on('pageerror', (error) => page.problems.push(error.message))
  page.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) page.problems.push(message.text())
  })
  page.on('request', (request) => {
    if (!/^(data:|blob:|http:\/\/(127\.0\.0\.1|localhost):)/.test(request.url())) {
      page.problems.push(`Third-party request: ${request.url()}`)
    }
  })
  return page
}

/** The page's breaches of WCAG 2.2 AA that axe can find, and any sideways scrolling. */
export async function accessibilityProblems(page) {
  const { AxeBuilder } = await import('@axe-core/playwright')
  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze()
  const overflows = await page.evaluate('document.documentElement.scrollWidth > innerWidth')
  return [
    ...violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${page.url()} ${id}: ${html}`)
    ),
    ...(overflows ? [`${page.url()} scrolls sideways`] : []),
  ]
}

export async function closePages() {
  await Promise.all(browser?.contexts().map((context) => context.close()) ?? [])
}

export async function closeBrowser() {
  await browser?.close()
}
