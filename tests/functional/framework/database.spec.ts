import { test } from '@japa/runner'
import { BaseModel, beforeCreate, column } from '@adonisjs/lucid/orm'
import db from '@adonisjs/lucid/services/db'
import StartRefusal from '#exceptions/start_refusal'
import UnavailableException from '#exceptions/unavailable_exception'
import availability from '#framework/database/availability'
import { databaseTimeout, withLongTimeout } from '#framework/database/timeouts'
import User from '#models/user'
import { prepareDatabase } from '#operations/database_preparation'
import { Queue } from '#support/queue/queue'
import { count, rows } from '#tests/support/database'
import { eventually } from '#tests/support/processes'
import { needsRealServer } from '#tests/support/requirements'
import { Visitor } from '#tests/support/visitor'
import { Wire } from '#tests/support/wire'

// What app/framework/database needs of Lucid, Knex and pg. What people see is in reliability/outages.

const poolOfApp = () => db.connection().getWriteClient().client.pool

test.group('A transaction that is not saved', () => {
  test('fails when PostgreSQL refuses its commit', async ({ assert }) => {
    const work = db.transaction((trx) =>
      trx.rawQuery(`create table twice (n int unique deferrable initially deferred);
        insert into twice values (1), (1)`)
    )
    await assert.rejects(() => work, /duplicate key/)
  })

  test('fails when the error of one of its statements was caught', async ({ assert }) => {
    const fail = (trx) => trx.rawQuery('select 1 / 0').catch(() => {})
    await assert.rejects(() => db.transaction(fail), /rolled back/)
    await assert.rejects(() => db.transaction((trx) => trx.transaction(fail)), /aborted/)
  })

  for (const statement of ['BEGIN', 'COMMIT']) {
    needsRealServer(
      test(`fails when its ${statement} is lost`, async ({ assert, cleanup }) => {
        const wire = await Wire.lay(cleanup)
        wire.cutAt(statement)
        await assert.rejects(() => db.transaction(async () => {}), UnavailableException)
      })
    )
  }
})

test.group('Inside a transaction', () => {
  const FORGOTTEN = /was not given that transaction/

  test('{name} fails at once if it is not given that transaction')
    .with([
      { name: 'a model’s query', work: () => User.query().first() },
      { name: 'raw SQL', work: () => db.rawQuery('select') },
      { name: 'another transaction', work: () => db.transaction(async () => {}) },
      { name: 'a job', work: () => new Queue([]).enqueue({ name: 'tidy' }), what: /job tidy/ },
      { name: 'opening the queue', work: () => new Queue([]).open() },
    ])
    .run(async ({ assert }, { work, what = FORGOTTEN }) => {
      await assert.rejects(() => db.transaction(work), what)
      assert.equal(await count('users'), 0)
    })

  test('the error leads to the query that forgot', async ({ assert }) => {
    async function forgetful() {
      await User.query().where('id', 1)
    }
    assert.include((await db.transaction(forgetful).catch((error) => error)).stack, 'forgetful')
  })

  test('a hook’s query fails too, where Lucid opened the transaction', async ({ assert }) => {
    class Forgetful extends BaseModel {
      @column() declare name: string

      @beforeCreate()
      static async countUsers() {
        await count('users')
      }
    }
    await assert.rejects(() => Forgetful.createMany([{ name: 'a' }]), FORGOTTEN)
  })

  test('everyone else waits their turn, as does what follows the commit', async ({ assert }) => {
    const [begun, mayEnd] = [Promise.withResolvers(), Promise.withResolvers()]
    let afterCommit
    const transaction = db.transaction((trx) => {
      trx.after('commit', async () => (afterCommit = await count('users')))
      begun.resolve()
      return mayEnd.promise
    })
    await begun.promise
    const others = Promise.all([
      count('users'),
      db.transaction(async () => 'saved'),
      new Visitor().get('/readyz').then(({ status }) => status),
    ])
    await new Visitor().get('/healthz')
    mayEnd.resolve()
    await transaction

    assert.deepEqual([afterCommit, ...(await others)], [0, 0, 'saved', 200])
  })
})

test.group('With a time limit', (group) => {
  group.tap(needsRealServer)
  group.each.setup(() => {
    databaseTimeout.ms = 400
    return () => {
      databaseTimeout.ms = 0
      return eventually(() => !availability.isAway)
    }
  })

  test('a slow statement is cancelled in PostgreSQL, and its connection dropped', async ({
    assert,
  }) => {
    const trx = await db.transaction()
    const [{ pid }] = (await trx.rawQuery('select pg_backend_pid() as pid')).rows
    await assert.rejects(() => trx.rawQuery('select pg_sleep(600)'), UnavailableException)
    await trx.rollback().catch(() => {})

    databaseTimeout.ms = 0
    await eventually(() => !availability.isAway)
    await eventually(async () => {
      const used = await rows('select pg_backend_pid() as pid')
      assert.notDeepEqual(used, [{ pid }])
      return (await count('pg_stat_activity', { pid })) === 0
    })
  })

  test('a statement to a silent server is given up', async ({ assert, cleanup }) => {
    const wire = await Wire.lay(cleanup)
    await withLongTimeout(() => rows('select'))
    wire.state = 'silent'
    await assert.rejects(() => rows('select'), /No answer within 400 ms/)
  })

  test('long work outlasts it, and a statement’s own error is no outage', async ({ assert }) => {
    await withLongTimeout(() => rows('select pg_sleep(0.6)'))
    const error = await withLongTimeout(() => rows('select 1 / 0')).catch((it) => it)
    assert.equal(error.code, '22012')
  })

  test('a place in the pool’s queue is given up, and costs no connection', async ({ assert }) => {
    const pool = poolOfApp()
    const takeAll = () =>
      withLongTimeout(() => Promise.all(Array.from({ length: pool.max }, () => db.transaction())))
    const taken = await takeAll()
    const error = await rows('select').catch((it) => it)
    await withLongTimeout(() => Promise.all(taken.map((trx) => trx.rollback())))

    assert.instanceOf(error, UnavailableException)
    assert.match(error.message, /No free connection within 200 ms/)
    await eventually(() => pool.numUsed() + pool.numPendingAcquires() === 0)
  })
})

test('migrations are taken back when the start is then refused', async ({ assert, cleanup }) => {
  const SEEDED_AT = { table_name: 'installation', column_name: 'seeded_at' }
  await rows(`delete from adonis_schema where name like '%/580_seeded_at';
    alter table installation rename seeded_at to furnished_at;
    update installation set mode = 'live'`)
  cleanup(async () => {
    await rows(`update installation set mode = 'local'`)
    await prepareDatabase({ upgrade: true })
  })

  await assert.rejects(() => prepareDatabase({ upgrade: true }), StartRefusal)
  assert.equal(await count('information_schema.columns', SEEDED_AT), 0)
})
