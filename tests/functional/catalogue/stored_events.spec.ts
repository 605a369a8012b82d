import { test } from '@japa/runner'
import db from '@adonisjs/lucid/services/db'
import { REPAIRS } from '#database/migrations/677_stored_events'
import { anEvent, exported, storeEvents } from '#tests/support/catalogue'
import { rows } from '#tests/support/database'

test.group('Events stored by the first release', () => {
  test('get back a cancellation that archiving hid, and yen as JPY', async ({ assert }) => {
    const crowd = Array.from({ length: 101 }, (_, n) => `c${n}`)
    for (const [keys, statuses] of [
      [['off'], ['cancelled', 'draft', 'archived']],
      [['revived'], ['cancelled', 'published', 'archived']],
      [crowd, ['cancelled', 'archived']],
    ]) {
      for (const status of statuses)
        await storeEvents(keys.map((key) => anEvent(key, [], { status })))
    }
    await rows(
      `update events set was_cancelled = null, ticket_types = '[{"name": "A", "currency": "YEN"}]'`
    )

    await db.rawQuery(REPAIRS)
    const { events } = await exported()
    assert.sameMembers(
      events.filter((it) => it.wasCancelled).map(({ key }) => key),
      ['off', ...crowd]
    )
    assert.deepEqual(events[0].ticketTypes, [{ name: 'A', currency: 'JPY' }])
  })
})
