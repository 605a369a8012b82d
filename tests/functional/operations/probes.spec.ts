import { get } from 'node:http'
import { test } from '@japa/runner'
import db from '@adonisjs/lucid/services/db'
import { appUrl } from '#config/app'
import readiness from '#operations/readiness'
import { runCommand } from '#tests/support/ace'
import { count } from '#tests/support/database'

const statusOf = async (path) => (await fetch(appUrl + path)).status

function requestWith(headers, path = '/healthz') {
  return new Promise((resolve) => get(appUrl + path, { headers }, (it) => resolve(it.resume())))
}

test.group('Probes', () => {
  test('answer with no active period, uncached and with a request id', async ({ assert }) => {
    for (const path of ['/healthz', '/readyz']) {
      const { status, headers } = await fetch(appUrl + path)
      assert.equal(status, 200)
      assert.equal(headers.get('cache-control'), 'no-store')
      assert.lengthOf(headers.get('x-request-id'), 36)
    }
  })

  test('a schema that moves on stops the server serving', async ({ assert, cleanup }) => {
    cleanup(async () => {
      await db.from('adonis_schema').where({ batch: 99 }).delete()
      assert.equal(await readiness.check(), 'ready')
      assert.equal(await statusOf('/login'), 200)
    })
    await db.table('adonis_schema').insert({ name: 'database/migrations/999_later', batch: 99 })

    assert.deepEqual(await (await fetch(`${appUrl}/readyz`)).json(), { status: 'schema_mismatch' })
    assert.equal(await statusOf('/readyz'), 503)
    assert.equal(await statusOf('/login'), 503)
    assert.equal(await statusOf('/healthz'), 200)
  })
})

test.group('Local mode', () => {
  test('refuses a request for the host {$self}')
    .with(['vote.example.jp', 'localhost.example.jp:3333', '192.168.0.2'])
    .run(async ({ assert }, host) => assert.equal((await requestWith({ host })).statusCode, 403))

  test('answers at another loopback name, but moves sign-in to its own', async ({ assert }) => {
    const host = 'localhost'
    assert.equal((await requestWith({ host })).statusCode, 200)

    const signIn = await requestWith({ host }, '/auth/facebook?next=%2Fme')
    assert.equal(signIn.headers.location, `${appUrl}/auth/facebook?next=%2Fme`)
    const browsing = await requestWith({ host, 'sec-fetch-mode': 'navigate' }, '/en/ranking')
    assert.equal(browsing.headers.location, `${appUrl}/en/ranking`)
  })
})

test('{$self} is refused, with --force too')
  .with(['db:wipe', 'db:truncate', 'fresh', 'refresh', 'reset', 'rollback'])
  .run(async ({ assert }, name) => {
    const { exitCode, stderr } = await runCommand(
      name.includes(':') ? name : `migration:${name}`,
      '--force'
    )
    assert.equal(exitCode, 1)
    assert.include(stderr, 'would drop votes and purchases')
    assert.equal(await count('installation'), 1)
  })
