import { setTimeout } from 'node:timers/promises'
import { test } from '@japa/runner'
import db from '@adonisjs/lucid/services/db'
import { UserFactory } from '#database/factories/user_factory'
import User from '#models/user'
import Vote from '#models/vote'
import { contestDay, now } from '#support/time/clock'
import { createContest } from '#tests/support/contest'
import { count, rows, statementsOf } from '#tests/support/database'
import { needsRealServer } from '#tests/support/requirements'

async function signedInVoters(howMany) {
  const ids = []
  while (ids.length < howMany) ids.push((await UserFactory.create()).id)
  return Promise.all(ids.map((id) => User.findSignedIn(id)))
}

const outcomesOf = (votes) =>
  Promise.all(votes.map((vote) => vote.then(() => 'counted').catch((error) => error.code)))

test.group('Votes that arrive together', () => {
  test('share their statements, and each gets its own id', async ({ assert }) => {
    const { entries } = await createContest()
    const voters = (await signedInVoters(6)).toReversed()

    let votes
    const statements = await statementsOf(async () => {
      votes = await Promise.all(voters.map((voter, n) => Vote.castFree(voter, entries[n % 2])))
    })

    assert.lengthOf(statements, 1)
    assert.sameDeepMembers(
      votes.map(({ id, userId, candidateId, receiptCode }) => [
        id,
        userId,
        candidateId,
        receiptCode,
      ]),
      (await rows('select id, user_id, candidate_id, receipt_code from votes')).map(Object.values)
    )
  })

  test('each get their own answer when PostgreSQL refuses some', async ({ assert }) => {
    const { entries } = await createContest()
    const [honest, banned, twice, late] = await signedInVoters(4)
    await db.from('users').where('id', banned.id).update({ banned_at: new Date() })
    await db.from('entries').where('id', entries[1].id).update({ withdrawn_at: new Date() })

    const outcomes = await outcomesOf([
      ...[honest, banned, twice, twice].map((voter) => Vote.castFree(voter, entries[0])),
      Vote.castFree(late, entries[1]),
    ])

    assert.deepEqual(
      [outcomes[0], outcomes[1], outcomes.slice(2, 4).sort(), outcomes[4]],
      [
        'counted',
        'E_VOTER_BARRED',
        ['E_ALREADY_VOTED_TODAY', 'counted'],
        'E_CANDIDATE_NOT_STANDING',
      ]
    )
    assert.equal(await count('votes'), 2)
    assert.equal(await count('ledger_queue', { kind: 'free' }), 2)
  })

  test('each pass every hook of the model', async ({ assert, cleanup }) => {
    const { entries } = await createContest()
    const voters = await signedInVoters(3)
    const refuseFirst = (vote) => {
      if (vote.userId === voters[0].id) throw Object.assign(new Error(), { code: 'E_HOOK' })
    }
    Vote.before('create', refuseFirst)
    cleanup(() => void Vote.$hooks.remove('before:create', refuseFirst))

    const votes = voters.map((voter) => voter.castFreeVoteFor(entries[0].candidateId))
    assert.deepEqual(await outcomesOf(votes), ['E_HOOK', 'counted', 'counted'])
  })

  test('a double tap within one statement counts once', async ({ assert }) => {
    const { entries } = await createContest()
    const [voter] = await signedInVoters(1)

    const outcomes = await outcomesOf(entries.map((entry) => Vote.castFree(voter, entry)))
    assert.sameMembers(outcomes, ['counted', 'E_ALREADY_VOTED_TODAY'])
    assert.deepEqual(await rows('select sum(free) from entry_tallies'), [{ sum: 1 }])
  })

  test('voters looked up together share one statement, and no model', async ({ assert }) => {
    const [first, second] = [await UserFactory.create(), await UserFactory.create()]

    let found
    const statements = await statementsOf(async () => {
      found = await Promise.all(
        [second.id, 0, first.id, second.id].map((id) => User.findSignedIn(id))
      )
    })

    assert.lengthOf(statements, 1)
    assert.deepEqual(
      found.map((voter) => voter?.name),
      [second.name, undefined, first.name, second.name]
    )
    assert.notStrictEqual(found[0], found[3])
  })

  test('a voter answers alike, however she was found', async ({ assert }) => {
    const { entries } = await createContest()
    const { periodId, candidateId } = entries[1]
    const today = contestDay(now())
    const answersOf = async (voter) => [
      await voter.hasVotedOn(today),
      await voter.hasVotedOn('2020-01-01'),
      await voter.lastCandidateId(),
      await voter.votesGivenTo(periodId, candidateId),
      await voter.votesGivenTo(periodId, entries[0].candidateId),
    ]
    const [voting] = await signedInVoters(1)
    const refreshed = await User.findSignedIn(voting.id)
    assert.deepEqual(await answersOf(refreshed), [false, false, null, 0, 0])

    await voting.castFreeVoteFor(candidateId)

    const found = [await User.findSignedIn(voting.id), await User.find(voting.id)]
    for (const voter of [voting, await refreshed.refresh(), ...found]) {
      assert.deepEqual(await answersOf(voter), [true, false, candidateId, 1, 0])
    }
  })
})

test.group('Votes held up by a lock', (group) => {
  group.tap(needsRealServer)

  test('are not acknowledged until they commit, and keep no later vote waiting', async ({
    assert,
  }) => {
    const { entries } = await createContest()
    const [free, ...locked] = await signedInVoters(4)
    const trx = await db.transaction()
    await trx.from('users').whereNot('id', free.id).forUpdate()

    let acknowledged = 0
    const held = []
    for (const voter of locked) {
      held.push(Vote.castFree(voter, entries[0]).then(() => acknowledged++))
      await setTimeout(50)
    }
    await Vote.castFree(free, entries[0])
    assert.deepEqual([acknowledged, await count('votes')], [0, 1])

    await trx.commit()
    await Promise.all(held)
    assert.equal(await count('votes'), 4)
  })
})
