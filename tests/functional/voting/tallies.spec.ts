import * as fc from 'fast-check'
import { test } from '@japa/runner'
import { UserFactory } from '#database/factories/user_factory'
import Refusal from '#exceptions/refusal'
import Voiding from '#models/voiding'
import Vote from '#models/vote'
import Ranking from '#queries/ranking'
import { TEST_TIME, travel, travelTo } from '#tests/support/clock'
import { createContest } from '#tests/support/contest'
import { emptyDatabase, rows } from '#tests/support/database'
import { createPurchase, movePurchase } from '#tests/support/payments'

const step = fc.record({
  kind: fc.constantFrom('vote', 'vote', 'vote', 'buy', 'void', 'reinstate', 'refund'),
  voter: fc.nat(3),
  entry: fc.nat(2),
  pick: fc.nat(20),
  hoursLater: fc.nat(9),
})

/** The same sums, from a tally and from a count of the votes. */
const COMPARED = [
  ['entry_tallies', 'candidate_id', 'free + paid', 'candidate_id'],
  [
    'hourly_tallies',
    'hour, candidate_id',
    'free + paid',
    `date_trunc('hour', cast_at), candidate_id`,
  ],
  ['daily_tallies', 'day, candidate_id', 'votes', 'contest_day, candidate_id'],
  ['supporter_tallies', 'user_id, candidate_id', 'votes', 'user_id, candidate_id'],
]

test('tallies equal a count of the votes after any mix of votes, purchases and voidings', async ({
  assert,
}) => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 40 }), async (steps) => {
      await emptyDatabase()
      travelTo(TEST_TIME)
      const { period, entries } = await createContest(['A', 'B', 'C'])
      const voters = []
      while (voters.length < 4) voters.push(await UserFactory.create())
      const votes = []
      const purchases = []

      for (const { kind, voter, entry, pick, hoursLater } of steps) {
        travel({ hours: hoursLater })
        const voteId = votes[pick % votes.length]?.id
        try {
          if (kind === 'vote') votes.push(await Vote.castFree(voters[voter], entries[entry]))
          else if (kind === 'buy') {
            purchases.push(
              await createPurchase(entries[entry], { buyer: voters[voter], votes: pick + 1 })
            )
          } else if (kind === 'refund') {
            if (purchases.length) await movePurchase(purchases.pop(), 'refunded')
          } else if (voteId)
            await Voiding.create({ action: kind, voteId, actorName: 'test', reason: 'test' })
        } catch (error) {
          if (!(error instanceof Refusal)) throw error
        }
      }

      for (const [table, key, votesIn, keyOfVote] of COMPARED) {
        const order = key.includes(',') ? '1, 2' : '1'
        const tallied = await rows(
          `select ${key}, sum(${votesIn}) from ${table} group by ${order} having sum(${votesIn}) <> 0 order by ${order}`
        )
        const counted = await rows(
          `select ${keyOfVote}, count(*) from counted_votes group by ${order} order by ${order}`
        )
        assert.deepEqual(tallied.map(Object.values), counted.map(Object.values), table)
      }

      assert.deepEqual(
        await rows(
          `select candidate_id, votes, sum(supporters) as supporters from supporter_levels
           group by 1, 2 having sum(supporters) <> 0 order by 1, 2`
        ),
        await rows(
          `select candidate_id, votes, count(*) as supporters from (
             select candidate_id, count(*) as votes from counted_votes group by candidate_id, user_id
           ) given group by 1, 2 order by 1, 2`
        )
      )

      for (const { candidateId, free, paid, voided } of await new Ranking(period.id).totals()) {
        const [expected] = await rows(
          `select count(*) filter (where kind = 'free') as free, count(*) filter (where kind = 'paid') as paid,
             (select count(*) from votes where candidate_id = :candidateId) - count(*) as voided
           from counted_votes where candidate_id = :candidateId`,
          { candidateId }
        )
        assert.deepEqual({ free, paid, voided }, expected)
      }
    }),
    { seed: 20260410, numRuns: 8 }
  )
})
