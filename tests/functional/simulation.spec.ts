import { test } from '@japa/runner'
import { simulate } from '#tests/simulation/simulation'
import { Tally } from '#tests/simulation/tally'
import { emptyQueue } from '#tests/support/jobs'

test.group('Simulated contests', (group) => {
  group.each.setup(emptyQueue)

  test('agree with the model at every step', async ({ assert }) => {
    const tally = new Tally()
    for (const seed of [1, 2]) await simulate({ seed, length: 600, tally })

    assert.isEmpty(
      tally.missing({
        vote: ['counted', 'already_voted_today'],
        webhook: ['many_at_once', 'lost'],
        balance_moves: ['paid_out', 'sold_elsewhere'],
        past_months: ['unchanged'],
        scored_result: ['recounted'],
        status_change: ['processing>succeeded', 'succeeded>refunded'],
      })
    )
  }).timeout(600_000)
})
