import { setTimeout as sleep } from 'node:timers/promises'
import { test } from '@japa/runner'
import db from '@adonisjs/lucid/services/db'
import pg from 'pg'
import { UserFactory } from '#database/factories/user_factory'
import availability from '#framework/database/availability'
import { databaseTimeout, withLongTimeout } from '#framework/database/timeouts'
import User from '#models/user'
import { override, Shop } from '#tests/support/checkout'
import { createContest } from '#tests/support/contest'
import { count, rows } from '#tests/support/database'
import { sandbox } from '#tests/support/environment'
import { eventually } from '#tests/support/processes'
import { needsRealServer } from '#tests/support/requirements'
import { staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'
import { Wire } from '#tests/support/wire'

const WAITING = `select count(*) from pg_stat_activity
  where datname = current_database() and wait_event_type = 'Lock'`

async function readyToVote() {
  const { entries } = await createContest()
  const visitor = Visitor.as(await UserFactory.create())
  const path = `/candidates/${entries[0].candidateId}`
  await visitor.get(path)
  return { visitor, path, vote: () => visitor.post(`${path}/votes`) }
}

/** Gives what lets go. */
async function lockTable(table, cleanup) {
  const holder = new pg.Client(process.env.DATABASE_URL)
  await holder.connect()
  await holder.query(`begin; lock table ${table} in exclusive mode`)
  cleanup(() => holder.end())
  return () => holder.query('commit')
}

test.group('An outage of the database', (group) => {
  group.tap(needsRealServer)

  for (const statement of ['BEGIN', 'insert into votes', 'COMMIT']) {
    test(`a webhook cut at ${statement} is not acknowledged`, async ({ assert, cleanup }) => {
      const purchase = await (await Shop.open()).checkOut()
      const wire = await Wire.lay(cleanup)
      wire.cutAt(statement)
      await sandbox.stripe.pay(purchase.sessionId)
      assert.equal(await count('votes'), 0)

      await sandbox.stripe.webhooks.retry()
      const statuses = sandbox.stripe.webhooks.attempts().map(({ status }) => status)
      assert.deepEqual(statuses, [503, 200])
      assert.equal(await count('votes'), 10)
    })
  }

  for (const state of ['refusing', 'silent']) {
    test(`a ${state} server gives everyone 503, until it is back`, async ({ assert, cleanup }) => {
      const { visitor, path, vote } = await readyToVote()
      const staff = await staffVisitor()
      const wire = await Wire.lay(cleanup)
      await visitor.get(path)
      override(databaseTimeout, { ms: 1000 }, cleanup)
      wire.state = state

      const refused = await vote()
      assert.equal(refused.status, 503)
      assert.equal(refused.headers.get('retry-after'), '5')
      assert.equal(refused.headers.get('cache-control'), 'no-store')
      assert.include(refused.$('.button').attr('href'), path)
      await eventually(() => availability.isAway)

      const pages = [visitor.get('/me'), new Visitor().get('/ranking'), staff.get('/admin')]
      for (const page of await Promise.all(pages)) {
        assert.equal(page.status, 503)
        assert.equal(page.textOf('h1'), '接続しにくくなっています')
      }
      assert.equal((await new Visitor().get('/en')).textOf('h1'), 'The site is briefly unavailable')
      assert.equal((await visitor.get('/api/v1/ranking')).json.error.code, 'unavailable')
      assert.equal((await visitor.get('/healthz')).status, 200)

      wire.cut()
      wire.state = 'open'
      databaseTimeout.ms = 0
      await eventually(() => !availability.isAway)
      assert.lengthOf((await vote()).$('[data-receipt]'), 1)
    })
  }

  test('a vote that waits too long for a lock is cancelled', async ({ assert, cleanup }) => {
    const { vote } = await readyToVote()
    const unlock = await lockTable('votes', cleanup)
    override(databaseTimeout, { ms: 1000 }, cleanup)
    assert.equal((await vote()).status, 503)

    databaseTimeout.ms = 0
    await eventually(async () => !availability.isAway && (await rows(WAITING))[0].count === 0)
    await unlock()
    assert.equal(await count('votes'), 0)
  })

  test('with the pool exhausted, voters are shed without joining the queue', async ({
    assert,
    cleanup,
  }) => {
    const { vote } = await readyToVote()
    const { pool } = db.connection().getWriteClient().client
    const taken = await Promise.all(Array.from({ length: pool.max }, () => db.transaction()))
    const giveBack = () => Promise.all(taken.map((trx) => trx.rollback()))
    cleanup(giveBack)
    override(databaseTimeout, { ms: 1000 }, cleanup)
    await assert.rejects(() => rows('select'), /No free connection/)

    const first = withLongTimeout(() => rows('select'))
    await sleep(300)
    let asked = 0
    const listener = () => asked++
    pool.on('acquireRequest', listener)
    const { status } = await vote().finally(() => pool.removeListener('acquireRequest', listener))
    assert.deepEqual({ status, asked }, { status: 503, asked: 0 })

    databaseTimeout.ms = 0
    await giveBack()
    await first
    await eventually(() => !availability.isAway)
    assert.lengthOf((await vote()).$('[data-receipt]'), 1)
  })

  test('a backlog of slow pages sheds voters, and not readers', async ({ assert, cleanup }) => {
    const { visitor, path, vote } = await readyToVote()
    const stall = Promise.withResolvers()
    let stalled = 0
    const { findSignedIn } = User
    const slowly = async (id) => {
      stalled++
      await stall.promise
      return findSignedIn.call(User, id)
    }
    override(User, { findSignedIn: slowly }, cleanup)
    cleanup(() => stall.resolve())
    const pages = Array.from({ length: 20 }, () => visitor.get('/me'))
    await eventually(() => stalled === 20)
    await sleep(1100)

    override(databaseTimeout, { ms: 4000 }, cleanup)
    assert.equal((await vote()).status, 503)
    assert.equal((await new Visitor().get(path)).status, 200)

    databaseTimeout.ms = 0
    stall.resolve()
    for (const { status } of await Promise.all(pages)) assert.equal(status, 200)
    databaseTimeout.ms = 4000
    assert.lengthOf((await vote()).$('[data-receipt]'), 1)
  })
})
