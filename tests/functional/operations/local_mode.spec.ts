import { once } from 'node:events'
import { existsSync, readFileSync, rmSync, statSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { test } from '@japa/runner'
import { Lease } from '#sandbox/keeper/lease'
import { readNotes } from '#sandbox/keeper/protocol'
import { createTestDatabase, sandbox } from '#tests/support/environment'
import { freePort } from '#tests/support/ports'
import { eventually, queryAt, scratchFolder, Tiara } from '#tests/support/processes'
import { needsRealServer } from '#tests/support/requirements'

test.group('A data folder', (group) => {
  let settings

  async function query(sql) {
    const lease = await Lease.take(settings.DATA_DIR, { database: true })
    return queryAt(lease.settings.DATABASE_URL, sql).finally(() => lease.release())
  }

  const packages = async () => (await query('select count(*) from credit_packages'))[0].count
  const isAtRest = () => !readNotes(settings.DATA_DIR).socketFolder

  group.setup(async () => {
    const folder = scratchFolder()
    // Longer than the path of a Unix socket may be.
    const DATA_DIR = join(folder, 'ミス・ワールド 2026'.repeat(5))
    settings = { DATA_DIR, PORT: await freePort(), DEMO_DATA: 'false' }
    return () => rmSync(folder, { recursive: true })
  })

  group.each.teardown(async () => {
    await Tiara.stopAll()
    await eventually(isAtRest)
  })

  test('is seeded once by the commands that follow an interrupted start', async ({ assert }) => {
    // As a start leaves it that got no further than its migrations.
    assert.equal((await Tiara.run(['migration:run'], settings)).exitCode, 0)
    assert.equal(await packages(), 0)

    const invite = (email) => Tiara.run(['admin:create', email], settings)
    const commands = await Promise.all(['a@example.com', 'b@example.com'].map(invite))

    for (const { stdout } of commands) assert.match(stdout, /^http:\S+\/admin\/setup\/\S+\n$/)
    assert.lengthOf(
      commands.filter(({ stderr }) => stderr.includes('Preparing a new database')),
      1
    )
    assert.equal(await packages(), 4)
    assert.equal(statSync(join(settings.DATA_DIR, 'keys.env')).mode & 0o777, 0o600)
  })

  test('has one server, commands beside it, and stops with it', async ({ assert }) => {
    const keys = readFileSync(join(settings.DATA_DIR, 'keys.env'), 'utf8')
    const command = await Lease.take(settings.DATA_DIR, { database: true })
    const server = await Tiara.start({ ...settings, CONTEST_TIME_ZONE: 'Asia/Seoul' })
    await command.release()

    assert.include(server.stdout, `${server.url}/admin/setup/`)
    assert.equal((await fetch(`${server.url}/readyz`)).status, 200)
    assert.deepEqual(await query('select mode, time_zone from installation'), [
      { mode: 'local', time_zone: 'Asia/Seoul' },
    ])

    const second = await Tiara.run(['start'], { ...settings, PORT: await freePort() })
    assert.equal(second.exitCode, 1)
    assert.include(second.stderr, 'already running on the data folder')

    assert.equal(await server.stop(), 0)
    assert.isTrue(isAtRest())
    assert.equal(readFileSync(join(settings.DATA_DIR, 'keys.env'), 'utf8'), keys)
  })

  test('outlives a killed server, and frees its port and its lock', async ({ assert }) => {
    const killed = await Tiara.start(settings)
    await query('delete from credit_packages where id = (select min(id) from credit_packages)')
    await killed.stop('SIGKILL')

    await Tiara.start(settings)
    assert.equal(await packages(), 3)
  })

  test('says so when the port is taken', async ({ assert, cleanup }) => {
    const other = createServer().listen(settings.PORT, '127.0.0.1')
    cleanup(() => other.close())
    await once(other, 'listening')

    const { exitCode, stderr } = await Tiara.run(['start'], settings)
    assert.equal(exitCode, 1)
    assert.match(stderr, /^Port \d+ is already in use.*PORT.*\n$/)
  })

  const sharing = test('holds no database or sandbox when given both', async ({
    assert,
    cleanup,
  }) => {
    const database = await createTestDatabase()
    const DATA_DIR = join(settings.DATA_DIR, 'shared')
    const shared = { ...settings, DATA_DIR, DATABASE_URL: database.url, SANDBOX_URL: sandbox.url }
    cleanup(() => Tiara.stopAll().then(database.remove))

    const servers = await Promise.all(
      [await freePort(), await freePort()].map((PORT) => Tiara.start({ ...shared, PORT }))
    )
    for (const { url } of servers) assert.equal((await fetch(`${url}/readyz`)).status, 200)
    assert.isFalse(existsSync(join(DATA_DIR, 'keeper.json')))
  })
  needsRealServer(sharing)
})
