import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, rmSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { test } from '@japa/runner'
import pg from 'pg'
import { connectionLimit } from '#operations/pool_size'
import { createTestDatabase } from '#tests/support/environment'
import { freePort } from '#tests/support/ports'
import { eventually, queryAt, scratchFolder, Tiara } from '#tests/support/processes'
import { findProgram, needs, needsRealServer } from '#tests/support/requirements'

const PGBOUNCER = findProgram('pgbouncer')

const LIVE = {
  NODE_ENV: 'production',
  APP_URL: 'https://localhost',
  APP_KEY: 'a-key-for-this-test-only-0123456789',
  LEDGER_SIGNING_KEY: 'A'.repeat(43),
  RUN_JOBS: 'false',
}

const stripe = (kind) => ({ STRIPE_SECRET_KEY: `sk_${kind}_x`, STRIPE_WEBHOOK_SECRET: 'whsec_x' })

test.group('A live database', (group) => {
  let settings
  const query = (sql) => queryAt(settings.DATABASE_URL, sql)

  async function refusalOf(args, changes = {}) {
    const { exitCode, stdout, stderr } = await Tiara.run(args, { ...settings, ...changes })
    return exitCode === 1 && stdout === '' && !stderr.includes('    at ') ? stderr : 'No refusal'
  }

  group.setup(async () => {
    const database = await createTestDatabase()
    settings = { ...LIVE, DATABASE_URL: database.url, PORT: await freePort() }
    await Tiara.run(['migration:run'], settings)
    return database.remove
  })

  group.each.teardown(() => Tiara.stopAll())

  test('is served empty, with JSON logs that quote no address', async ({ assert }) => {
    const server = await Tiara.start(settings)
    const { headers } = await fetch(`${server.url}/admin/setup/token-of-a-link?code=oauth-code`)
    await server.printed(/"msg":"request"/)

    const lines = server.stdout.trim().split('\n').map(JSON.parse)
    assert.containSubset(lines.at(-1), { request_id: headers.get('x-request-id'), status: 404 })
    assert.notMatch(server.stdout, /token-of-a-link|oauth-code/)
    assert.include(headers.get('strict-transport-security'), 'max-age')
    assert.deepEqual(await query('select * from credit_packages'), [])
  })

  test('finishes a request in hand before it stops', async ({ assert }) => {
    const server = await Tiara.start(settings)
    const slow = request(`${server.url}/admin/login`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/x-www-form-urlencoded', 'Expect': '100-continue' },
    })
    await once(slow, 'continue')

    const stopped = server.stop('SIGTERM')
    const isRefused = () =>
      fetch(`${server.url}/healthz`).then(
        () => false,
        () => true
      )
    await eventually(isRefused)
    const [response] = await once(slow.end('email=a'), 'response')

    assert.isBelow(response.resume().statusCode, 500)
    assert.equal(await stopped, 0)
  })

  test('is refused by local mode, and refuses to be a local one', async ({ assert, cleanup }) => {
    const local = { NODE_ENV: '', APP_URL: '', SANDBOX_URL: process.env.SANDBOX_URL }
    assert.include(await refusalOf(['db:seed'], local), 'made in live mode')

    cleanup(() => query(`update installation set mode = 'live'`))
    await query(`update installation set mode = 'local'`)
    assert.include(await refusalOf(['start']), 'made in local mode')
  })

  test('keeps to the kind of its first Stripe key', async ({ assert, cleanup }) => {
    cleanup(() => query('update installation set stripe_key_kind = null'))
    await Tiara.run(['migration:run'], { ...settings, ...stripe('test') })
    assert.include(await refusalOf(['start'], stripe('live')), 'began with a test Stripe key')

    await query(`update installation set stripe_key_kind = 'live'`)
    assert.include(await refusalOf(['db:seed'], stripe('test')), 'began with a live Stripe key')
  })

  test('with a newer schema is refused', async ({ assert, cleanup }) => {
    cleanup(() => query('delete from adonis_schema where batch = 99'))
    await query(`insert into adonis_schema (name, batch) values ('999_later', 99)`)
    assert.match(await refusalOf(['start']), /newer than this version.*999_later/)
  })

  test('with an older schema is refused where it may not migrate', async ({ assert, cleanup }) => {
    const [{ name }] = await query(`delete from adonis_schema where id = 2 returning name`)
    cleanup(() => query(`insert into adonis_schema values (2, '${name}', 1)`))
    assert.match(await refusalOf(['db:seed']), /older than this version.*migration:run/)
    assert.match(await refusalOf(['start'], { MIGRATE_ON_START: 'false' }), /older than/)
  })

  test('that cannot be reached is named as the cause', async ({ assert }) => {
    const DATABASE_URL = `postgres://tiara:hunter2@127.0.0.1:${await freePort()}/tiara`
    const refusal = await refusalOf(['start'], { DATABASE_URL })
    assert.match(refusal, /cannot be reached.*ECONNREFUSED.*DATABASE_URL/)
    assert.notInclude(refusal, 'hunter2')
  })
})

test.group('Servers that start at once', (group) => {
  group.tap(needsRealServer)

  async function migrationsAfterStartingThree(route, cleanup) {
    const database = await createTestDatabase()
    cleanup(() => Tiara.stopAll().then(database.remove))
    const DATABASE_URL = await route(database.url)
    const start = async () => Tiara.start({ ...LIVE, DATABASE_URL, PORT: await freePort() })
    await Promise.all([start(), start(), start()])
    return queryAt(
      database.url,
      'select max(batch) as batches, count(*) - count(distinct name) as twice from adonis_schema'
    )
  }

  test('migrate once', async ({ assert, cleanup }) => {
    const counts = await migrationsAfterStartingThree((url) => url, cleanup)
    assert.deepEqual(counts, [{ batches: 1, twice: 0 }])
  })

  const pooled = test('migrate once through PgBouncer', async ({ assert, cleanup }) => {
    const counts = await migrationsAfterStartingThree((url) => pgBouncerFor(url, cleanup), cleanup)
    assert.deepEqual(counts, [{ batches: 1, twice: 0 }])
  })
  needs(PGBOUNCER, 'Needs pgbouncer on PATH')(pooled)
})

test.group('The connections that a worker may count on', (group) => {
  group.tap(needsRealServer)

  const both = test('are the database’s own limit, and it can tell a pooler', async ({
    assert,
    cleanup,
  }) => {
    const { url, remove } = await createTestDatabase()
    cleanup(remove)
    await queryAt(url, `alter database "${new pg.Client(url).database}" connection limit 7`)
    const limitAt = (connectionString) => connectionLimit({ connectionString })
    assert.deepEqual(await limitAt(url), { connections: 7, isPooled: false })
    assert.deepEqual(await limitAt(await pgBouncerFor(url, cleanup)), {
      connections: 7,
      isPooled: true,
    })
  })
  needs(PGBOUNCER, 'Needs pgbouncer on PATH')(both)
})

async function pgBouncerFor(url, cleanup) {
  const { host, port, user, password, database } = new pg.Client(url)
  const folder = scratchFolder()
  const listenPort = await freePort()
  chmodSync(folder, 0o755)
  writeFileSync(
    join(folder, 'pgbouncer.ini'),
    `[databases]
tiara = host=${host} port=${port} user=${user} dbname=${database} ${password ? `password=${password}` : ''}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${listenPort}
unix_socket_dir =
auth_type = any
pool_mode = transaction
server_round_robin = 1
`
  )
  const asUser = process.getuid() === 0 ? ['--user=nobody'] : []
  const pooler = spawn(PGBOUNCER, [...asUser, join(folder, 'pgbouncer.ini')], { stdio: 'ignore' })
  cleanup(() => pooler.kill() && rmSync(folder, { recursive: true }))

  const pooledUrl = `postgres://${user}@127.0.0.1:${listenPort}/tiara`
  await eventually(() => queryAt(pooledUrl, 'select').catch(() => false))
  return pooledUrl
}
