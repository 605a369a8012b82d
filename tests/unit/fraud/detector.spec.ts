import { test } from '@japa/runner'
import { LinkedSets } from '#models/fraud/linked_sets'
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

  test('links join sets through any chain, in any order', ({ assert }) => {
    const linked = new LinkedSets()
    for (const [a, b] of ['ab', 'cd', 'xy', 'ec', 'db', 'ae']) linked.link(a, b)
    assert.sameMembers(
      linked.sets().map((set) => set.sort().join('')),
      ['abcde', 'xy']
    )
  })
})
