import { randomUUID } from 'node:crypto'
import { test } from '@japa/runner'
import { EntryFactory } from '#database/factories/entry_factory'
import { UserFactory } from '#database/factories/user_factory'
import Entry from '#models/entry'
import Voiding from '#models/voiding'
import Vote from '#models/vote'
import { now } from '#support/time/clock'
import { at, travelTo } from '#tests/support/clock'
import { TESTER, castFreeVotes, createContest } from '#tests/support/contest'
import { count, refusalOf, rows } from '#tests/support/database'

const act = { by: TESTER, reason: 'test' }

function insertVote(voter, entry, changes = {}) {
  const vote = {
    period_id: entry.periodId,
    candidate_id: entry.candidateId,
    user_id: voter.id,
    kind: 'free',
    cast_at: now().toISO(),
    contest_day: now().toISODate(),
    receipt_code: randomUUID(),
    ...changes,
  }
  const columns = Object.keys(vote)
  return refusalOf(
    `insert into votes (${columns}) values (${columns.map(() => '?')})`,
    Object.values(vote)
  )
}

const codeOf = (promise) =>
  promise.then(
    () => null,
    (error) => error.code ?? error
  )

/** Each arranges a state in which a free vote must be refused. */
const REFUSALS = {
  'a second vote on one day': {
    code: 'E_ALREADY_VOTED_TODAY',
    rule: 'votes_one_free_per_day',
    arrange: ({ voter, other }) => Vote.castFree(voter, other),
  },
  'a vote on a day that her deleted account used': {
    code: 'E_ALREADY_VOTED_TODAY',
    rule: 'votes_one_free_per_day',
    arrange: ({ voter }) =>
      rows(`update users set carried_vote_day = '2026-04-10' where id = ?`, [voter.id]),
  },
  'a vote before the start': {
    code: 'E_VOTING_NOT_YET_OPEN',
    rule: 'votes_after_start',
    arrange: () => rows(`update voting_periods set starts_at = '2026-04-10T12:00:01+09:00'`),
  },
  'a vote after an early close': {
    code: 'E_VOTING_CLOSED',
    rule: 'votes_before_close',
    arrange: ({ period }) => period.close(act),
  },
  'a vote in a period that is not active': {
    code: 'E_VOTING_CLOSED',
    rule: 'votes_before_close',
    arrange: () => rows('update voting_periods set is_active = false'),
  },
  'a vote in a certified period': {
    code: 'E_VOTING_CLOSED',
    rule: 'votes_before_close',
    arrange: () => rows('update voting_periods set certified_at = starts_at'),
  },
  'a vote during a pause': {
    code: 'E_VOTING_PAUSED',
    rule: 'votes_not_paused',
    arrange: () => rows(`update voting_periods set pause = 'all'`),
  },
  'a vote for a withdrawn candidate': {
    code: 'E_CANDIDATE_NOT_STANDING',
    rule: 'votes_candidate_standing',
    arrange: ({ entry }) => entry.withdraw(act),
  },
  'a vote for a candidate with no entry': {
    code: 'E_CANDIDATE_NOT_STANDING',
    rule: 'votes_entry',
    arrange: ({ entry }) => entry.delete(),
  },
  'a banned voter’s vote': {
    code: 'E_VOTER_BARRED',
    rule: 'votes_voter_allowed',
    arrange: ({ voter }) =>
      rows('update users set banned_at = created_at where id = ?', [voter.id]),
  },
}

test.group('The rules of a free vote', () => {
  for (const [name, { code, rule, arrange }] of Object.entries(REFUSALS)) {
    test(`${name} is refused by the hook, by PostgreSQL, and when a race beats the hook`, async ({
      assert,
    }) => {
      const {
        period,
        entries: [entry, other],
      } = await createContest()
      const voter = await UserFactory.create()
      const staleEntry = await Entry.query().where('id', entry.id).preload('period').firstOrFail()
      const staleVoter = Object.assign(await UserFactory.create(), {
        id: voter.id,
        hasVotedOn: () => false,
      })
      await arrange({ period, entry, other, voter })
      const before = await count('votes')

      const { periodId, candidateId } = entry
      const fresh = new Vote().merge({ kind: 'free', userId: voter.id, periodId, candidateId })
      Vote.stamp(fresh)
      assert.equal(await codeOf(Vote.checkFreeVoteRules(fresh)), code)
      assert.equal(await codeOf(fresh.save()), code)
      assert.equal(await insertVote(voter, entry), rule)
      assert.equal(await codeOf(Vote.castFree(staleVoter, staleEntry)), code)
      assert.equal(await count('votes'), before)
    })
  }

  test('a vote records who, for whom, when, its day and a receipt code', async ({ assert }) => {
    const { period, entries } = await createContest()
    const voter = await UserFactory.create()
    const { id } = await Vote.castFree(voter, entries[1])

    const vote = await Vote.findOrFail(id)
    assert.containSubset(vote.$attributes, {
      kind: 'free',
      userId: voter.id,
      periodId: period.id,
      candidateId: entries[1].candidateId,
      purchaseId: null,
      contestDay: '2026-04-10',
    })
    assert.equal(+vote.castAt, +now())
    assert.match(vote.receiptCode, /^([\dA-Z]{5}-){3}[\dA-Z]{5}$/)
  })

  test('the day turns at midnight in Japan, not in UTC', async ({ assert }) => {
    const { entries } = await createContest()
    const voter = await UserFactory.create()
    const voteAt = (time) => (travelTo(time), codeOf(Vote.castFree(voter, entries[0])))

    assert.isNull(await voteAt('2026-04-10T00:00:00'))
    assert.equal(await voteAt('2026-04-10T09:00:00'), 'E_ALREADY_VOTED_TODAY')
    assert.equal(await voteAt('2026-04-10T23:59:59.999'), 'E_ALREADY_VOTED_TODAY')
    assert.isNull(await voteAt('2026-04-11T00:00:00'))
  })

  test('PostgreSQL refuses a day that is not that of the vote’s time', async ({ assert }) => {
    const { entries } = await createContest()
    const refusal = await insertVote(await UserFactory.create(), entries[0], {
      contest_day: '2026-04-11',
    })
    assert.equal(refusal, 'votes_day_matches_time')
  })

  test('the day’s vote is one over all periods', async ({ assert }) => {
    const { period, entries } = await createContest()
    const voter = await UserFactory.create()
    await Vote.castFree(voter, entries[0])
    await period.merge({ isActive: false }).save()

    const entry = await EntryFactory.with('period').with('candidate').create()
    assert.equal(await codeOf(Vote.castFree(voter, entry)), 'E_ALREADY_VOTED_TODAY')
  })

  test('a voided vote does not free the day', async ({ assert }) => {
    const { entries } = await createContest()
    const voter = await UserFactory.create()
    const vote = await Vote.castFree(voter, entries[0])
    await Voiding.create({ action: 'void', voteId: vote.id, actorName: 'test', reason: 'test' })

    assert.equal(await codeOf(Vote.castFree(voter, entries[0])), 'E_ALREADY_VOTED_TODAY')
  })

  test('the whole of the last second counts', async ({ assert }) => {
    const { entries } = await createContest(['アリサ'], { endsAt: at('2026-04-10T18:00:00') })
    travelTo('2026-04-10T18:00:00.999')
    assert.isNull(await insertVote(await UserFactory.create(), entries[0]))
    travelTo('2026-04-10T18:00:01')
    assert.equal(await insertVote(await UserFactory.create(), entries[0]), 'votes_before_close')
  })

  test('a free vote has no purchase, and a paid vote has one', async ({ assert }) => {
    const {
      entries: [entry],
    } = await createContest()
    const voter = await UserFactory.create()
    const base = { userId: voter.id, periodId: entry.periodId, candidateId: entry.candidateId }
    const mismatch = 'E_VOTE_PURCHASE_MISMATCH'

    assert.equal(await codeOf(Vote.create({ ...base, kind: 'paid' })), mismatch)
    assert.equal(
      await codeOf(Vote.create({ ...base, kind: 'free', purchaseId: randomUUID() })),
      mismatch
    )
    for (const changes of [{ kind: 'paid', receipt_code: null }, { purchase_id: randomUUID() }]) {
      assert.equal(await insertVote(voter, entry, changes), 'votes_purchase_only_when_paid')
    }
  })

  test('voter, candidate, time and a known kind are required', async ({ assert }) => {
    const {
      entries: [entry],
    } = await createContest()
    const voter = await UserFactory.create()
    for (const column of ['user_id', 'candidate_id', 'cast_at']) {
      assert.match(await insertVote(voter, entry, { [column]: null }), /not-null/)
    }
    assert.equal(await insertVote(voter, entry, { kind: 'bonus' }), 'votes_known_kind')
    await assert.rejects(() => Vote.create({ kind: 'free', periodId: entry.periodId }))
  })

  test('a vote can be neither changed nor deleted', async ({ assert }) => {
    const { entries } = await createContest()
    const [vote] = await castFreeVotes(entries[0])

    vote.candidateId = entries[1].candidateId
    assert.equal(await codeOf(vote.save()), 'E_IMMUTABLE_RECORD')
    assert.equal(await codeOf(vote.delete()), 'E_IMMUTABLE_RECORD')
    for (const sql of ['update votes set cast_at = cast_at', 'delete from votes']) {
      assert.equal(await refusalOf(sql), 'votes_append_only')
    }
    assert.match(await refusalOf('truncate votes cascade'), /_append_only$/)
  })

  test('voiding and reinstating take turns, need a reason, and stay on record', async ({
    assert,
  }) => {
    const { entries } = await createContest()
    const [vote] = await castFreeVotes(entries[0])
    const record = (action, reason = 'test') =>
      Voiding.create({ action, voteId: vote.id, actorName: 'test', reason })

    await assert.rejects(() => record('reinstate'), 'This vote is not voided.')
    await assert.rejects(() => record('void', ' '), 'A reason is required.')
    await record('void')
    await assert.rejects(() => record('void'), 'This vote is already voided.')
    await record('reinstate')
    assert.equal(await count('counted_votes'), 1)
    assert.equal(await refusalOf('delete from voidings'), 'voidings_append_only')
  })
})
