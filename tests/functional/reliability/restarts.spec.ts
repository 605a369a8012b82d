import { once } from 'node:events'
import { connect } from 'node:net'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { test } from '@japa/runner'
import db from '@adonisjs/lucid/services/db'
import { jobQueue } from '#support/queue/queue'
import { rows } from '#tests/support/database'
import { freePort } from '#tests/support/ports'
import { eventually, settingsOfThisSite, Tiara } from '#tests/support/processes'
import { needsRealServer } from '#tests/support/requirements'

function isListening(port) {
  const socket = connect(port, '127.0.0.1')
  return once(socket, 'connect').then(
    () => Boolean(socket.destroy()),
    () => false
  )
}

test.group('Restarting a server', (group) => {
  group.tap(needsRealServer)
  group.each.teardown(() => Tiara.stopAll())

  test('it listens only once it is up, and stops without cutting an idle connection', async ({
    assert,
    cleanup,
  }) => {
    const queue = await jobQueue()
    await queue.open()
    await queue.close()
    const PORT = await freePort()
    const settings = { ...(await settingsOfThisSite()), PORT, DATABASE_TIMEOUT_SECONDS: 60 }

    const holder = await db.transaction()
    cleanup(() => holder.rollback())
    await holder.rawQuery('lock table pgboss.queue')
    const tiara = await Tiara.launch(['start'], settings)
    const waiting = `select from pg_locks where relation = 'pgboss.queue'::regclass and not granted`
    await eventually(async () => (await rows(waiting)).length > 0)
    assert.isFalse(await isListening(PORT))
    await holder.rollback()
    await tiara.printed(/Tiara is running/)

    const request = 'GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n'
    const idle = Array.from({ length: 4 }, () => connect(PORT, '127.0.0.1'))
    await Promise.all(idle.map((socket) => socket.write(request) && once(socket, 'data')))
    const ended = tiara.stop('SIGTERM')
    await eventually(async () => !(await isListening(PORT)))

    // A proxy with little to do takes a while to get round to them all.
    for (const socket of idle) {
      await sleep(700)
      socket.write(request)
      assert.match(await text(socket), /HTTP\/1.1 200 OK.*Connection: close/s)
    }
    assert.equal(await ended, 0)
  })
})
