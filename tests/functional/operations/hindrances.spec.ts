import { mock } from 'node:test'
import { test } from '@japa/runner'
import db from '@adonisjs/lucid/services/db'
import { StaffMemberFactory } from '#database/factories/staff_member_factory'
import availability from '#framework/database/availability'
import Installation from '#models/installation'
import { admit } from '#operations/admission'
import readiness from '#operations/readiness'
import Authenticator from '#support/crypto/authenticator'
import SigningKey from '#support/crypto/signing_key'
import { signIn } from '#tests/support/accounts'
import { runCommand } from '#tests/support/ace'
import { travelTo } from '#tests/support/clock'
import { castFreeVotes, createContest } from '#tests/support/contest'
import { count, rows, statementsOf } from '#tests/support/database'
import { useSigningKey } from '#tests/support/ledger'
import { needsRealServer } from '#tests/support/requirements'
import { staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

const record = (values) => db.from('installation').update(values)

/** Why a process like this one would be refused, or null once it is let in. */
async function refusalOf(entrant) {
  const installation = await Installation.current()
  return admit(entrant, installation).then(
    () => installation.save().then(() => null),
    (error) => error.message
  )
}

/** The embedded database would move with it. */
function moveMachineClock(milliseconds) {
  const { now } = Date
  mock.method(Date, 'now', () => now() + milliseconds)
}

async function probe(path = '/readyz') {
  const { status, json } = await new Visitor().get(path)
  return `${status} ${json.status}`
}

/** A fan with her vote's form open, and what sends it. */
async function fanAboutToVote() {
  const { entries } = await createContest()
  const fan = new Visitor()
  await signIn(fan)
  const page = `/en/candidates/${entries[0].candidateId}`
  return { fan, open: () => fan.get(page), vote: () => fan.submit('form[action$=votes]') }
}

async function putRight() {
  mock.restoreAll()
  await record({ time_zone: 'Asia/Tokyo', app_key_digest: null, signing_key: null })
  await readiness.check()
}

test.group('A process that starts', (group) => {
  group.each.teardown(putRight)

  test('changes the zone only as a server, while no period is open', async ({ assert }) => {
    const { period, entries } = await createContest()
    await castFreeVotes(entries[0])
    await record({ time_zone: 'asia/tokyo' })
    assert.isNull(await refusalOf('command'))

    await record({ time_zone: 'Europe/London' })
    assert.match(await refusalOf('server'), /Set it to Europe\/London: .* is open/)
    travelTo(period.closesAt)
    assert.include(await refusalOf('command'), 'start a server with the new zone')
    assert.isNull(await refusalOf('server'))
    assert.equal(await count('installation', { time_zone: 'Asia/Tokyo' }), 1)
  })

  test('keeps a zone whose hours the tallies were cut by', async ({ assert }) => {
    const { period, entries } = await createContest()
    await record({ time_zone: 'Asia/Kolkata' })
    await castFreeVotes(entries[0])
    travelTo(period.closesAt)
    assert.include(await refusalOf('server'), 'begin at another minute')
  })

  const skewed = test('needs a clock within five seconds of the database’s', async ({ assert }) => {
    moveMachineClock(4000)
    assert.isNull(await refusalOf('server'))
    moveMachineClock(-124_000)
    assert.include(await refusalOf('command'), "120 seconds behind the database's")
  })
  needsRealServer(skewed)

  test('needs the first APP_KEY, until another is adopted', async ({ assert }) => {
    assert.isNull(await refusalOf('command'))
    assert.lengthOf((await Installation.current()).appKeyDigest, 16)
    await record({ app_key_digest: 'of another key' })
    assert.include(await refusalOf('server'), 'run keys:adopt APP_KEY')
    assert.include((await runCommand('doctor')).stdout, 'APP_KEY is not the one')

    assert.equal((await runCommand('keys:adopt', 'hunter2')).exitCode, 1)
    await runCommand('keys:adopt', 'LEDGER_SIGNING_KEY')
    assert.isNotNull(await refusalOf('server'))
    await runCommand('keys:adopt', 'app_key')
    assert.isNull(await refusalOf('server'))
    assert.equal(await count('changes', { action: 'key.adopt' }), 1)
  })

  test('on a database with no record, needs an APP_KEY that opens its secrets', async ({
    assert,
  }) => {
    await StaffMemberFactory.merge({ encryptedSecret: new Authenticator().encrypted }).create()
    assert.isNull(await refusalOf('server'))
    await record({ app_key_digest: null })
    await db.from('staff_members').update({ encrypted_secret: 'gcm.by.another.key' })
    assert.include(await refusalOf('server'), 'APP_KEY is not the one')
  })

  test('needs the signing key, its heir or one that is adopted', async ({ assert }) => {
    const first = process.env.LEDGER_SIGNING_KEY
    await refusalOf('server')
    const { stdout } = await runCommand('ledger:handover')
    const heir = stdout.replace('LEDGER_SIGNING_KEY=', '')

    for (const [seed, entrant, isLetIn] of [
      [SigningKey.newSeed(), 'server', false],
      [heir, 'command', true],
      [first, 'server', true],
      [heir, 'server', true],
      [first, 'server', false],
    ]) {
      useSigningKey(seed)
      assert.equal((await refusalOf(entrant)) === null, isLetIn)
    }
    assert.equal(await probe(), '200 signing_key_mismatch')
    await runCommand('keys:adopt', 'LEDGER_SIGNING_KEY')
    assert.isNull(await refusalOf('server'))
  })
})

test.group('A running server', (group) => {
  group.each.teardown(putRight)

  const jumping = test('takes no vote from the instant that its clock jumps', async ({
    assert,
  }) => {
    const { open, vote } = await fanAboutToVote()
    await readiness.check()
    await open()
    moveMachineClock(86_400_000)

    const page = await vote()
    assert.equal(page.status, 503)
    assert.include(page.text, 'it cast no vote')
    assert.equal(await count('votes'), 0)
    assert.equal(await probe(), '503 clock_wrong')
    assert.deepEqual(await statementsOf(open), [])

    mock.restoreAll()
    assert.equal(await probe(), '200 ready')
    await open()
    await vote()
    assert.equal(await count('votes'), 1)
  })
  needsRealServer(jumping)

  test('answers a vote with 503 once the zone has changed under it', async ({ assert }) => {
    const { open, vote } = await fanAboutToVote()
    await open()
    await record({ time_zone: 'America/Los_Angeles' })
    assert.equal((await vote()).status, 503)
    assert.equal(await probe(), '503 time_zone_mismatch')
    assert.equal((await open()).status, 200)
  })

  test('serves no page once its APP_KEY is replaced', async ({ assert }) => {
    await record({ app_key_digest: 'of another key' })
    assert.equal(await probe(), '503 app_key_mismatch')
    const page = await new Visitor().get('/login')
    assert.equal(page.status, 503)
    assert.equal((await new Visitor().get(page.$('[rel=stylesheet]').attr('href'))).status, 200)
  })

  const readOnly = test('on a read-only database shows pages, saves nothing, and recovers', async ({
    assert,
    cleanup,
  }) => {
    const { fan, open, vote } = await fanAboutToVote()
    const owner = await staffVisitor()
    const [{ name }] = await rows('select current_database() as name')
    const setReadOnly = (value) =>
      db.transaction((trx) =>
        trx.rawQuery(`set transaction read write;
          alter database ${name} set default_transaction_read_only = ${value}`)
      )
    cleanup(() => setReadOnly('off').then(() => availability.renewConnections()))
    await setReadOnly('on')
    availability.renewConnections()

    assert.equal(await probe(), '200 database_read_only')
    assert.equal(await probe('/readyz?strict'), '503 database_read_only')
    assert.match((await runCommand('doctor')).stdout, /failed.*storage.*read-only/)
    const { stderr } = await runCommand('admin:create', 'new@example.com')
    assert.match(stderr, /^The database is read-only\. [^\n]+$/)
    assert.include((await owner.get('/en/admin')).text, 'The database is read-only.')
    assert.equal((await fan.get('/me')).status, 200)
    await open()
    assert.include((await vote()).text, 'it cast no vote')

    // Every connection of the pool has begun read-only, and stays so.
    await Promise.all([1, 2, 3, 4].map(() => rows('select pg_sleep(0.02)')))
    await setReadOnly('off')
    assert.equal(await readiness.check(), 'ready')
    await open()
    await vote()
    assert.equal(await count('votes'), 1)
  })
  needsRealServer(readOnly)
})
