import { test } from '@japa/runner'
import { UserFactory } from '#database/factories/user_factory'
import { ImmutableRecordException, VoterBarredException } from '#exceptions/voting'
import Change from '#models/change'
import User from '#models/user'
import Vote from '#models/vote'
import { countedVotes, createContest, TESTER } from '#tests/support/contest'
import { refusalOf } from '#tests/support/database'
import { Visitor } from '#tests/support/visitor'

const act = { by: TESTER, reason: 'Abuse' }

const insert = (provider, id) =>
  refusalOf(
    'insert into users (provider, provider_id, last_login_at, created_at) values (?, ?, now(), now())',
    [provider, id]
  )

const update = (voter, change) => refusalOf(`update users set ${change} where id = ?`, [voter.id])

test.group('The rules of a user, in the model and in the database', () => {
  test('a provider and its id name one user', async ({ assert }) => {
    await UserFactory.merge({ providerId: '1' }).create()
    await assert.rejects(
      () => UserFactory.merge({ providerId: '1' }).create(),
      /already has an account/
    )
    assert.equal(await insert('facebook', '1'), 'users_one_per_identity')
    assert.isNull(await insert('instagram', '1'))
  })

  test('the provider is Facebook or Instagram', async ({ assert }) => {
    await assert.rejects(
      () => UserFactory.merge({ provider: 'line' }).create(),
      /Only Facebook and Instagram/
    )
    assert.equal(await insert('line', '1'), 'users_known_provider')
  })

  test('she has a provider id', async ({ assert }) => {
    for (const providerId of [null, '']) {
      await assert.rejects(() => UserFactory.merge({ providerId }).create(), /needs the id/)
      assert.equal(await insert('facebook', providerId), 'users_identified_or_anonymised')
    }
  })

  test('her account cannot pass to someone else', async ({ assert }) => {
    const voter = await UserFactory.create()
    await assert.rejects(() => voter.merge({ providerId: '2' }).save(), ImmutableRecordException)
    assert.equal(await update(voter, `provider_id = '2'`), 'users_keep_identity')
    assert.equal(await update(voter, `provider = 'instagram'`), 'users_keep_identity')
  })

  test('her row is never removed', async ({ assert }) => {
    const voter = await UserFactory.create()
    await assert.rejects(() => voter.delete(), ImmutableRecordException)
    assert.equal(await refusalOf('delete from users'), 'users_append_only')
  })

  test('a deleted user holds nothing personal, and stays deleted', async ({ assert }) => {
    const voter = await UserFactory.create()
    const stale = await User.findOrFail(voter.id)
    assert.equal(await update(voter, 'deleted_at = now()'), 'users_identified_or_anonymised')

    await voter.deleteAccount()
    for (const column of ['provider_id', 'provider_account_id', 'name', 'email', 'nickname']) {
      assert.equal(await update(voter, `${column} = 'x'`), 'users_identified_or_anonymised')
    }
    assert.equal(await update(voter, `deleted_at = null, provider_id = '9'`), 'users_stay_deleted')
    await assert.rejects(() => stale.publishNickname('花'), /has been deleted/)
    await assert.rejects(() => stale.ban(act), /has been deleted/)
    await assert.rejects(() => voter.merge({ deletedAt: null }).save(), /has been deleted/)
  })

  test('a nickname has 1 to 20 characters', async ({ assert }) => {
    const voter = await UserFactory.create()
    await voter.publishNickname('𠮷'.repeat(20))
    await assert.rejects(() => voter.publishNickname('あ'.repeat(21)), /at most 20/)
    assert.equal(await update(voter, `nickname = repeat('a', 201)`), 'users_nickname_length')
    assert.equal(await update(voter, `nickname = ''`), 'users_nickname_length')
  })

  test('a ban ends her sessions and stops her votes, and voids none', async ({ assert }) => {
    const { entries } = await createContest()
    const [voter, other] = [await UserFactory.create(), await UserFactory.create()]
    const [visitor, otherVisitor] = [Visitor.as(voter), Visitor.as(other)]
    await Vote.castFree(other, entries[0])

    await voter.ban(act)
    await voter.ban(act)
    await update(other, 'banned_at = now()')
    for (const each of [visitor, otherVisitor]) {
      const page = await each.get('/me')
      assert.equal(page.path, '/login')
    }
    await assert.rejects(() => Vote.castFree(voter, entries[0]), VoterBarredException)
    await assert.rejects(() => voter.publishNickname('花'), VoterBarredException)
    assert.equal(await countedVotes(entries[0]), 1)

    await voter.unban(act)
    await Vote.castFree(voter, entries[0])
    const log = await Change.query().where('subjectType', 'users').orderBy('id')
    assert.deepEqual(
      log.map(({ action }) => action),
      ['voter.ban', 'voter.unban']
    )
  })
})
