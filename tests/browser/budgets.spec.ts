import { test } from '@japa/runner'
import { runCommand } from '#tests/support/ace'
import { openPage } from '#tests/support/browser'
import { needsChromium } from '#tests/support/requirements'

const KB = 1000

/** The bytes that a first visit receives before any scrolling, by kind of resource. */
async function firstView(page, path) {
  await page.goto(path, { waitUntil: 'networkidle' })
  const entries = await page.evaluate(() =>
    ['navigation', 'resource']
      .flatMap((type) => performance.getEntriesByType(type))
      .map(({ name, transferSize }) => ({ name, transferSize }))
  )
  return (pattern) =>
    entries.filter(({ name }) => pattern.test(name)).reduce((sum, it) => sum + it.transferSize, 0)
}

test.group('On the phone', (group) => {
  group.tap(needsChromium)

  test('the demo’s home page keeps its budgets, with lazy and responsive photos', async ({
    assert,
  }) => {
    await runCommand('demo:seed')
    const page = await openPage({ deviceScaleFactor: 3, isMobile: true })
    const bytesOf = await firstView(page, '/')

    assert.isAtMost(bytesOf(/\.js$/), 20 * KB)
    assert.isAtMost(bytesOf(/\.css$/), 30 * KB)
    for (const kind of [/\.js$/, /\.css$/, /\.webp$/]) assert.isAbove(bytesOf(kind), 0)
    assert.isAtMost(bytesOf(/./), 400 * KB)

    const photos = await page.$$eval('.contenders img', (images) =>
      images.map(({ srcset, loading }) => [/\.webp \d+w, /.test(srcset), loading === 'lazy'])
    )
    assert.deepEqual(photos, [...Array(2).fill([true, false]), ...Array(8).fill([true, true])])
  })
})
