import { IANAZone } from 'luxon'
import { test } from '@japa/runner'
import RememberingZone from '#support/time/remembering_zone'

test('{zone} has Luxon’s own offsets on either side of {change}')
  .with([
    { zone: 'America/New_York', change: '2026-03-08T07:00:00Z' },
    { zone: 'Australia/Lord_Howe', change: '2026-04-04T15:00:00Z' },
    { zone: 'Asia/Tokyo', change: '1951-09-08T15:00:00Z' },
  ])
  .run(({ assert }, { zone, change }) => {
    const [remembering, plain] = [new RememberingZone(zone), new IANAZone(zone)]
    const hour = 3_600_000
    const instants = [-48 * hour, -hour, -1000, 0, hour, 48 * hour].map(
      (shift) => Date.parse(change) + shift
    )

    const offsets = instants.map((instant) => remembering.offset(instant))
    assert.deepEqual(
      offsets,
      instants.map((instant) => plain.offset(instant))
    )
    assert.notEqual(offsets[2], offsets[3])
  })
