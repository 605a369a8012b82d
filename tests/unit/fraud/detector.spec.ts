import { test } from '@japa/runner'
import * as fc from 'fast-check'
import { columnsOf, Places } from '#services/fraud/columns'
import { LinkedSets } from '#services/fraud/linked_sets'
import { evaluate } from '../../../bench/fraud/evaluation.js'
import { GeneratedTraffic } from '../../../bench/fraud/generated_traffic.js'
import { addFans } from '../../../bench/fraud/honest_fans.js'
import { PLAIN_RINGS, plantRings } from '../../../bench/fraud/planted_rings.js'

function monthOfFans(fans) {
  const month = new GeneratedTraffic(0)
  addFans(month, fans)
  return month
}

test.group('The fraud detector', () => {
  test('flags none of {$self} honest fans, with their carrier, alarms and midnight rush')
    .with([200, 6000])
    .run(async ({ assert }, fans) => {
      const scores = await evaluate(monthOfFans(fans))
      assert.isAbove(scores.get('fans behind the carrier address').accounts, fans / 5)
      for (const [kind, { flagged }] of scores) assert.equal(flagged, 0, kind)
    })

  test('finds each plain ring among them', async ({ assert }) => {
    const month = monthOfFans(6000)
    plantRings(month, PLAIN_RINGS, 1)
    const scores = await evaluate(month)
    for (const kind of Object.keys(PLAIN_RINGS)) assert.equal(scores.get(kind).found, 1, kind)
  })

  test('columns keep every row, however many', async ({ assert }) => {
    for (const length of [0, 1, 1024, 1025, 5000]) {
      const rows = Array.from({ length }, (_, n) => ({ n, at: 1.7e12 + n + 0.25 }))
      const { n, at } = await columnsOf(rows, { n: Int32Array, at: Float64Array })
      assert.deepEqual(
        Array.from(n, (value, place) => ({ n: value, at: at[place] })),
        rows
      )
    }
  })

  test('a column’s places are grouped as a map would group them', ({ assert }) => {
    const property = fc.property(fc.array(fc.nat(12)), fc.nat(3), (values, times) => {
      const places = new Places(Int32Array.from(values))
      const groups = Map.groupBy(values.keys(), (place) => values[place])
      assert.deepEqual(
        [...places.valuesFound(times)],
        [...groups.keys()].filter((value) => groups.get(value).length >= times)
      )
      for (let value = 0; value < 15; value++)
        assert.deepEqual(places.of(value), groups.get(value) ?? [])
    })
    fc.assert(property, { seed: 2026 })
  })

  test('links join sets through any chain, in any order', ({ assert }) => {
    const linked = new LinkedSets()
    for (const [a, b] of ['ab', 'cd', 'xy', 'ec', 'db', 'ae']) linked.link(a, b)
    assert.sameMembers(
      linked.sets().map((set) => set.sort().join('')),
      ['abcde', 'xy']
    )
  })
})
