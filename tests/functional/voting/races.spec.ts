import { setTimeout } from 'node:timers/promises'
import { test } from '@japa/runner'
import db from '@adonisjs/lucid/services/db'
import { UserFactory } from '#database/factories/user_factory'
import Vote from '#models/vote'
import VotingPeriod from '#models/voting_period'
import Ranking from '#queries/ranking'
import Rotation from '#services/periods/rotation'
import { at, travel } from '#tests/support/clock'
import { TESTER, createContest } from '#tests/support/contest'
import { count, rows } from '#tests/support/database'
import { needsRealServer } from '#tests/support/requirements'
import { Visitor } from '#tests/support/visitor'

const asJson = { follow: false, headers: { accept: 'application/json' } }

async function readyToVote(voter, entry) {
  const visitor = Visitor.as(voter)
  await visitor.get(`/candidates/${entry.candidateId}`)
  return visitor
}

const vote = (visitor, entry) => visitor.post(`/candidates/${entry.candidateId}/votes`, {}, asJson)

async function untilSomeoneWaitsAtTheGate() {
  const waiting = `select from pg_locks where locktype = 'advisory' and not granted
    and database = (select oid from pg_database where datname = current_database())`
  while ((await rows(waiting)).length === 0) await setTimeout(5)
}

test.group('Votes at the same instant', (group) => {
  group.tap(needsRealServer)

  test('50 free votes by one voter, for two candidates, store one', async ({ assert }) => {
    const { entries } = await createContest()
    const visitor = await readyToVote(await UserFactory.create(), entries[0])

    const answers = await Promise.all(
      Array.from({ length: 50 }, (_, n) => vote(visitor, entries[n % 2]))
    )

    const refused = answers.filter(({ status }) => status !== 302)
    assert.deepEqual(
      refused.map(({ json }) => json.error.code),
      Array(49).fill('already_voted_today')
    )
    assert.equal(await count('votes'), 1)
  })

  test('500 voters voting for one candidate store 500, on more than one tally row', async ({
    assert,
  }) => {
    const {
      period,
      entries: [entry],
    } = await createContest()
    const visitors = []
    while (visitors.length < 500)
      visitors.push(await readyToVote(await UserFactory.create(), entry))

    const answers = await Promise.all(visitors.map((visitor) => vote(visitor, entry)))

    assert.deepEqual([...new Set(answers.map(({ status }) => status))], [302])
    assert.equal(await count('votes'), 500)
    assert.equal((await new Ranking(period.id).rows())[0].votes, 500)
    assert.isAbove(await count('entry_tallies'), 1)
  })

  test('a close waits for a vote in flight, and that vote counts', async ({ assert }) => {
    const {
      period,
      entries: [{ periodId, candidateId }],
    } = await createContest()
    const { id: userId } = await UserFactory.create()
    const inFlight = await db.transaction()
    await Vote.create({ kind: 'free', userId, periodId, candidateId }, { client: inFlight })

    const closing = period.close({ by: TESTER, reason: 'test' })
    await untilSomeoneWaitsAtTheGate()
    await inFlight.commit()
    await closing

    assert.equal(await count('counted_votes'), 1)
  })

  test('a vote that waited for a withdrawal is refused', async ({ assert }) => {
    const {
      entries: [entry],
    } = await createContest()
    const voter = await UserFactory.create()
    const withdrawal = await db.transaction()
    await withdrawal.rawQuery('update entries set withdrawn_at = created_at where id = ?', [
      entry.id,
    ])

    const voting = Vote.castFree(voter, entry).catch((error) => error)
    await untilSomeoneWaitsAtTheGate()
    await withdrawal.commit()

    assert.equal((await voting).code, 'E_CANDIDATE_NOT_STANDING')
    assert.equal(await count('votes'), 0)
  })

  test('of five rotations at once, one happens', async ({ assert }) => {
    const { period } = await createContest()
    travel({ months: 1 })
    const dates = { startsAt: at('2026-06-01'), endsAt: at('2026-06-30') }

    const outcomes = await Promise.allSettled(
      [1, 2, 3, 4, 5].map((n) => {
        const next = new VotingPeriod().merge({ name: `Round ${n}`, ...dates })
        return new Rotation(next, { carry: 'all', by: TESTER, replacing: period }).run()
      })
    )

    assert.deepEqual(outcomes.map(({ reason }) => reason?.code).sort(), [
      ...Array(4).fill('E_REFUSED'),
      undefined,
    ])
    assert.equal(await count('voting_periods'), 2)
    assert.equal(await count('voting_periods', { is_active: true }), 1)
    assert.equal(await count('entries'), 4)
  })
})
