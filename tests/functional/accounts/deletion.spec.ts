import { setTimeout as sleep } from 'node:timers/promises'
import { test } from '@japa/runner'
import db from '@adonisjs/lucid/services/db'
import { AlreadyVotedTodayException, VoterBarredException } from '#exceptions/voting'
import forgetKeptIdentities from '#jobs/forget_kept_identities'
import User from '#models/user'
import Vote from '#models/vote'
import { deleteAccount, signIn } from '#tests/support/accounts'
import { at, travelTo } from '#tests/support/clock'
import { countedVotes, createContest, TESTER } from '#tests/support/contest'
import { count, rows } from '#tests/support/database'
import { closeAndCertify } from '#tests/support/ledger'
import { needsRealServer } from '#tests/support/requirements'
import { Visitor } from '#tests/support/visitor'

const act = { by: TESTER, reason: 'Abuse' }
const join = (providerId = '1') =>
  User.signIn({ provider: 'facebook', providerId, name: '架空 花' })

async function keptAt(time) {
  travelTo(time)
  await forgetKeptIdentities.run()
  return count('kept_identities')
}

test.group('Deleting an account', () => {
  test('erases her from every table and signs her out, and her vote stays', async ({ assert }) => {
    const { entries } = await createContest()
    const [phone, laptop] = [new Visitor(), new Visitor()]
    const person = { id: '9876543210123', name: '架空 花', email: 'hana@example.com' }
    await signIn(laptop, person)
    await signIn(phone, person)
    await phone.submit('[name=nickname]', { nickname: 'はなちゃん' })
    await Vote.castFree(await User.firstOrFail(), entries[0])

    const page = await deleteAccount(phone)
    assert.include(page.notice, '削除しました')
    assert.isFalse(phone.hasSession)
    const elsewhere = await laptop.get('/me')
    assert.equal(elsewhere.path, '/login')
    assert.equal(await countedVotes(entries[0]), 1)

    for (const { tablename } of await rows(`select * from pg_tables where schemaname = 'public'`)) {
      const held = JSON.stringify(await db.from(tablename))
      for (const detail of [...Object.values(person), 'はなちゃん']) assert.notInclude(held, detail)
    }
  })

  test('needs the box to be ticked', async ({ assert }) => {
    const visitor = Visitor.as(await join())
    await visitor.get('/me/deletion')
    const page = await visitor.submit('[name=understood]')
    assert.isNotEmpty(page.textOf('#understood-error'))
    assert.equal(await count('users', { deleted_at: null }), 1)
  })

  test('gives no second vote that day, however often she rejoins', async ({ assert }) => {
    const { entries } = await createContest()
    let voter = await join()
    await Vote.castFree(voter, entries[0])

    for (const time of ['2026-04-10T13:00:00', '2026-04-10T23:59:59']) {
      travelTo(time)
      await voter.deleteAccount()
      assert.equal(await keptAt(time), 1)
      voter = await join()
      await assert.rejects(() => Vote.castFree(voter, entries[1]), AlreadyVotedTodayException)
    }
    travelTo('2026-04-11T00:00:00')
    await Vote.castFree(voter, entries[1])
    assert.equal(await count('users'), 3)
    assert.equal(await count('kept_identities'), 0)
  })

  test('vote, delete, sign in and vote again on the pages: the second is refused', async ({
    assert,
  }) => {
    const { entries } = await createContest()
    const next = `/en/candidates/${entries[0].candidateId}`
    const visitor = new Visitor()
    await signIn(visitor, { id: '1', next })
    await visitor.submit('#vote button')
    await deleteAccount(visitor)

    await signIn(visitor, { id: '1' })
    const page = await visitor.post(`${next}/votes`)
    assert.include(page.notice, 'already voted today')
    assert.equal(await count('votes'), 1)
  })

  test('keeps her hash until the day ends, and only if she voted', async ({ assert }) => {
    const { entries } = await createContest()
    const [voted, idle] = [await join('1'), await join('2')]
    await Vote.castFree(voted, entries[0])
    await voted.deleteAccount()
    await idle.deleteAccount()

    assert.equal(await keptAt('2026-04-10T23:59:59'), 1)
    assert.equal(await keptAt('2026-04-11T00:00:00'), 0)
  })

  test('keeps a ban until the period is certified, since it could reopen before', async ({
    assert,
  }) => {
    const { period, entries } = await createContest()
    for (const id of ['1', '2', '3']) {
      const voter = await join(id)
      await voter.ban(act)
      await voter.deleteAccount()
    }
    assert.equal(await keptAt('2026-05-01T12:00:00'), 3)
    await period.reschedule({ startsAt: period.startsAt, endsAt: at('2026-05-05T23:59:59') }, act)

    assert.equal(await keptAt('2026-05-05T23:59:59'), 3)
    const inTime = await join('1')
    await assert.rejects(() => Vote.castFree(inTime, entries[0]), VoterBarredException)

    await closeAndCertify(period)
    const afterwards = await join('2')
    assert.isFalse(afterwards.isBarred)
    assert.equal(await keptAt('2026-05-06T01:00:00'), 0)
  })
})

test.group('Deleting an account, in a race', (group) => {
  group.tap(needsRealServer)

  async function untilOneWaits() {
    const waiting = `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`
    for (let found = []; found.length === 0; found = await rows(waiting)) await sleep(5)
  }

  test('waits for her vote in flight, and carries it over', async ({ assert }) => {
    const { entries } = await createContest()
    const { id: userId } = await join()
    const { periodId, candidateId } = entries[0]
    const voter = await User.findSignedIn(userId)

    const trx = await db.transaction()
    await Vote.create({ kind: 'free', userId, periodId, candidateId }, { client: trx })
    const deleting = voter.deleteAccount()
    await untilOneWaits()
    await trx.commit()
    await deleting

    const again = await join()
    await assert.rejects(() => Vote.castFree(again, entries[0]), AlreadyVotedTodayException)
  })

  test('a vote that arrives during it is refused', async ({ assert }) => {
    const { entries } = await createContest()
    const voter = await join()
    const stale = await User.findSignedIn(voter.id)

    const trx = await db.transaction()
    await voter.useTransaction(trx).deleteAccount()
    const voting = assert.rejects(() => Vote.castFree(stale, entries[0]), VoterBarredException)
    await untilOneWaits()
    await trx.commit()
    await voting
    assert.equal(await count('votes'), 0)
  })

  test('a sign-in that arrives during it opens a new account that has voted', async ({
    assert,
  }) => {
    const { entries } = await createContest()
    const voter = await join()
    await Vote.castFree(voter, entries[0])

    const trx = await db.transaction()
    await voter.useTransaction(trx).deleteAccount()
    const joining = join()
    await untilOneWaits()
    await trx.commit()

    const again = await joining
    assert.notEqual(again.id, voter.id)
    await assert.rejects(() => Vote.castFree(again, entries[0]), AlreadyVotedTodayException)
  })

  test('sign-ins, votes and deletions all at once leave one vote', async ({ assert }) => {
    const { entries } = await createContest()
    const expected = (error) =>
      assert.oneOf(error.code, ['E_VOTER_BARRED', 'E_ALREADY_VOTED_TODAY'])
    const churn = async () => {
      for (let round = 0; round < 5; round++) {
        const voter = await join()
        const leaving = await User.findOrFail(voter.id)
        await Promise.all([
          Vote.castFree(voter, entries[0]).catch(expected),
          leaving.deleteAccount(),
        ])
      }
    }
    await Promise.all(Array.from({ length: 8 }, churn))
    await Vote.castFree(await join(), entries[0]).catch(expected)

    assert.equal(await count('votes'), 1)
    assert.equal(await count('users', { deleted_at: null }), 1)
  })
})
