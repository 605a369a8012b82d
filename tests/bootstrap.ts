import { assert } from '@japa/assert'
import { pluginAdonisJS } from '@japa/plugin-adonisjs'
import app from '@adonisjs/core/services/app'
import testUtils from '@adonisjs/core/services/test_utils'
import limiter from '@adonisjs/limiter/services/main'
import { MigrationRunner } from '@adonisjs/lucid/migration'
import db from '@adonisjs/lucid/services/db'
import caching from '#config/caching'
import { closeBrowser, closePages } from '#tests/support/browser'
import { TEST_TIME, travelTo } from '#tests/support/clock'
import { emptyDatabase } from '#tests/support/database'
import { sandbox } from '#tests/support/environment'

export const plugins = [assert(), pluginAdonisJS(app)]

export const setup = [migrate, () => testUtils.httpServer().start(), () => closeBrowser]

export function configureSuite(suite) {
  suite.onGroup((group) => group.each.setup(startAfresh))
  suite.onTest((test) => test.setup(startAfresh))
}

async function migrate() {
  const runner = new MigrationRunner(db, app, { direction: 'up' })
  await runner.run()
  if (runner.error) throw runner.error
}

/** Every test begins with no data, no caching, and the clock stopped at `TEST_TIME`. */
export async function startAfresh() {
  travelTo(TEST_TIME)
  Object.assign(caching, { queryMs: 0, pageMs: 0 })
  await sandbox.meta.reset()
  await sandbox.stripe.reset()
  await limiter.clear(['memory'])
  await emptyDatabase()
  return closePages
}
