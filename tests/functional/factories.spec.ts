import { test } from '@japa/runner'
import { AnnouncementFactory } from '#database/factories/announcement_factory'
import { CandidateFactory } from '#database/factories/candidate_factory'
import { EntryFactory } from '#database/factories/entry_factory'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import { count } from '#tests/support/database'

test.group('Factories', () => {
  test('standing candidates share the active period, with one entry each', async ({ assert }) => {
    await CandidateFactory.apply('standing').create()
    await CandidateFactory.apply('standing').createMany(3)

    assert.equal(await count('voting_periods'), 1)
    assert.equal(await count('entries'), 4)
  })

  test('a period is in the phase that its state names: {$self}')
    .with(['upcoming', 'closed'])
    .run(async ({ assert }, phase) => {
      assert.equal((await VotingPeriodFactory.apply(phase).create()).phase, phase)
    })

  test('an entry can begin withdrawn', async ({ assert }) => {
    const entry = await EntryFactory.apply('withdrawn').with('period').with('candidate').create()
    assert.isTrue((await entry.refresh()).isWithdrawn)
  })

  test('an announcement is in the state that is named: {$self}')
    .with(['draft', 'scheduled'])
    .run(async ({ assert }, state) => {
      assert.equal((await AnnouncementFactory.apply(state).create()).state, state)
    })
})
