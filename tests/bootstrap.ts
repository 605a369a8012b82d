import { assert } from '@japa/assert'
import { pluginAdonisJS } from '@japa/plugin-adonisjs'
import app from '@adonisjs/core/services/app'
import testUtils from '@adonisjs/core/services/test_utils'
import limiter from '@adonisjs/limiter/services/main'
import { MigrationRunner } from '@adonisjs/lucid/migration'
import db from '@adonisjs/lucid/services/db'
import { lanes } from '#config/shedding'
import { closeBrowser, closePages } from '#tests/support/browser'
import { cacheFor, cacheNothing } from '#tests/support/caches'
import { TEST_TIME, travelTo } from '#tests/support/clock'
import { emptyDatabase } from '#tests/support/database'
import { sandbox } from '#tests/support/environment'

export const plugins = [assert(), pluginAdonisJS(app)]

export const setup = [migrate, () => testUtils.httpServer().start(), () => closeBrowser]

/** The journeys in a browser run with the caches as they are shipped. */
export function configureSuite(suite) {
  const hooks = suite.name === 'browser' ? [startAfresh, () => cacheFor()] : [startAfresh]
  suite.onGroup((group) => hooks.forEach((hook) => group.each.setup(hook)))
  suite.onTest((test) => hooks.forEach((hook) => test.setup(hook)))
}

async function migrate() {
  const runner = new MigrationRunner(db, app, { direction: 'up' })
  await runner.run()
  if (runner.error) throw runner.error
}

/** Every test begins with no data, no lifetimes, no rest after costly work, and the clock stopped at `TEST_TIME`. */
export async function startAfresh() {
  travelTo(TEST_TIME)
  await cacheNothing()
  lanes.costly.share = 1
  await sandbox.meta.reset()
  await sandbox.stripe.reset()
  await limiter.clear(['memory'])
  await emptyDatabase()
  return closePages
}
