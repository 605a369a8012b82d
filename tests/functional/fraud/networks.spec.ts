import { test } from '@japa/runner'
import db from '@adonisjs/lucid/services/db'
import { UserFactory } from '#database/factories/user_factory'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import { networkHashOf, noteNetwork } from '#services/fraud/network'
import { now } from '#support/time/clock'
import { deleteAccount, signIn } from '#tests/support/accounts'
import { at, travelTo } from '#tests/support/clock'
import { count } from '#tests/support/database'
import { Visitor } from '#tests/support/visitor'

const from = (address) => new Visitor({ 'x-forwarded-for': address })

test.group('Networks', () => {
  test('a network is a /24 or a /48, however the address is written', ({ assert }) => {
    const distinct = (...addresses) => new Set(addresses.map(networkHashOf)).size
    assert.equal(distinct('203.0.113.1', '203.0.113.200', '::ffff:203.0.113.9'), 1)
    assert.equal(distinct('2001:db8:1::1', '2001:0DB8:0001:ffff:0:0:0:2'), 1)
    assert.equal(distinct('192.0.2.1', '203.0.113.1', '2001:db8:1::1', '2001:db8:2::1'), 4)
  })

  test('her first sign-in leaves a hash, which goes with her account', async ({ assert }) => {
    await VotingPeriodFactory.create()
    await signIn(from('203.0.113.7'), { id: '1' })
    const elsewhere = from('198.51.100.7')
    await signIn(elsewhere, { id: '1' })
    assert.equal((await signIn(from('unknown'))).path, '/me')

    const held = await db.from('voter_networks')
    assert.deepEqual(
      held.map((row) => row.network_hash),
      [networkHashOf('203.0.113.7')]
    )
    assert.notInclude(JSON.stringify(held), '203.0')

    await deleteAccount(elsewhere)
    assert.equal(await count('voter_networks'), 0)
  })

  test('none is noted for an account that has just been deleted', async ({ assert }) => {
    await VotingPeriodFactory.create()
    const voter = await UserFactory.create()
    await voter.deleteAccount()
    await noteNetwork(voter, '203.0.113.7')
    assert.equal(await count('voter_networks'), 0)
  })

  test('certifying erases all but those that a later period needs', async ({ assert }) => {
    const first = await VotingPeriodFactory.create()
    const second = await VotingPeriodFactory.apply('replaced')
      .merge({ startsAt: at('2026-05-01'), endsAt: at('2026-05-31') })
      .create()
    const arrive = async (time) => {
      travelTo(time)
      await noteNetwork(await UserFactory.create(), '203.0.113.7')
    }

    await arrive('2026-04-30T23:59:59')
    await arrive('2026-05-01T00:00:00')
    await first.merge({ certifiedAt: now() }).save()
    assert.equal(await count('voter_networks'), 1)

    await arrive('2026-06-02')
    await second.merge({ certifiedAt: now() }).save()
    await arrive('2026-06-03')
    assert.equal(await count('voter_networks'), 0)
  })
})
