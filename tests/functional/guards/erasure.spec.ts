import { test } from '@japa/runner'
import { CreditPackageFactory } from '#database/factories/credit_package_factory'
import Purchase from '#models/payments/purchase'
import User from '#models/user'
import Ledger from '#services/ledger/ledger'
import { deleteAccount, signIn } from '#tests/support/accounts'
import { anEvent, storeEvents } from '#tests/support/catalogue'
import { Shop } from '#tests/support/checkout'
import { travel } from '#tests/support/clock'
import { count } from '#tests/support/database'
import { sandbox } from '#tests/support/environment'
import { plantRing, scan } from '#tests/support/fraud'
import { dumpDatabase } from '#tests/support/guards/snapshot'
import { drainQueue, emptyQueue, runRecurringJobs } from '#tests/support/jobs'
import { staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

const PERSON = { id: '9876543210123', name: '架空 花子', email: 'hanako.kaku@example.com' }
const NICKNAME = 'はなまるちゃん'
const ADDRESSEE = '架空花子商店'
const ADDRESS = '203.0.113.200'

const WAYS = {
  'on her own page': ({ visitor }) => deleteAccount(visitor),
  'through Meta': () => sandbox.meta.notify('data-deletion', 'facebook', PERSON.id),
  'by staff': ({ act, voter }) => act(`voters/${voter.id}/anonymisation`),
}

/** She does all that a voter can, and staff do all that they can to her. */
async function busyVoter() {
  const shop = await Shop.open()
  const { entry, period } = shop
  const visitor = (shop.visitor = new Visitor({ 'x-forwarded-for': ADDRESS }))
  await storeEvents([anEvent('final', ['2026-04-20 18:00'])])

  await signIn(visitor, PERSON)
  await visitor.submit('[name=nickname]', { nickname: NICKNAME })
  await visitor.post(`/candidates/${entry.candidateId}/votes`)
  await visitor.post('/events/final/wish')
  const [kept, refunded, disputed] = [await shop.buy(), await shop.buy(), await shop.buy()]
  await visitor.post(`/me/purchases/${kept.id}/invoice`, { addressee: ADDRESSEE })
  await sandbox.stripe.dispute(disputed.sessionId)
  await sandbox.stripe.pay((await shop.checkOut()).sessionId, { amount: 1 })
  await shop.checkOut()
  shop.creditPackage = await CreditPackageFactory.apply('free').create()
  await shop.confirm()
  await shop.order()

  const voter = await User.findByOrFail({ providerId: PERSON.id })
  const owner = await staffVisitor()
  const act = async (path, reason = 'As the rules say') => {
    await owner.get(`/admin/${path}`)
    return owner.submit('main form[method=POST]', { reason })
  }
  await plantRing(entry)
  const [group] = await scan(period)
  await owner.get(`/admin/voters?${new URLSearchParams({ q: PERSON.email })}`)
  await act(`purchases/${refunded.id}/refund`)
  await act(`fraud/${group.id}/verdict`)
  await act(`voters/${voter.id}/nickname`)
  await visitor.get('/me')
  await visitor.submit('[name=nickname]', { nickname: NICKNAME })
  await act(`voters/${voter.id}/ban`, `${PERSON.name} broke the rules`)
  await act(`voters/${voter.id}/ban`)
  await act(`voters/${voter.id}/ban`)
  await signIn(visitor, PERSON)
  return { visitor, voter, act }
}

async function tablesNamingHer() {
  const details = [...Object.values(PERSON), NICKNAME, ADDRESSEE, ADDRESS]
  const spellings = details.flatMap((it) => [
    it,
    it.replace(' ', ''),
    encodeURIComponent(it),
    Buffer.from(it).toString('hex'),
  ])
  const tables = Object.entries(await dumpDatabase())
  return tables
    .filter(([, text]) => spellings.some((it) => text.includes(it)))
    .map(([name]) => name)
}

test.group('A dump of the whole database', (group) => {
  group.each.setup(emptyQueue)

  for (const [way, erase] of Object.entries(WAYS)) {
    test(`names nobody whose account was deleted ${way}`, async ({ assert }) => {
      const scene = await busyVoter()
      const purchases = await Purchase.findManyBy({ userId: scene.voter.id })
      assert.includeMembers(
        purchases.map(({ status }) => status),
        ['succeeded', 'refunded', 'disputed']
      )
      for (const action of [
        'voter.ban',
        'voter.unban',
        'voter.reset_nickname',
        'fraud_group.void',
      ]) {
        assert.equal(await count('changes', { action }), 1, action)
      }
      assert.equal(await count('event_wishes'), 1)
      assert.deepEqual(await tablesNamingHer(), ['public.users'])
      assert.isTrue(Object.keys(await dumpDatabase()).some((name) => name.startsWith('pgboss.job')))

      await erase(scene)
      assert.deepEqual(await tablesNamingHer(), [])

      // What comes later must not bring her back.
      travel({ minutes: 1 })
      await runRecurringJobs()
      await drainQueue()
      await sandbox.stripe.webhooks.idle()
      for (const event of sandbox.stripe.events()) await sandbox.stripe.webhooks.deliver(event)
      await Ledger.sealAll()
      assert.deepEqual(await tablesNamingHer(), [])
    })
  }
})
