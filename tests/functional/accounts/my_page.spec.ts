import { test } from '@japa/runner'
import { UserFactory } from '#database/factories/user_factory'
import Voiding from '#models/voiding'
import Vote from '#models/vote'
import { signIn } from '#tests/support/accounts'
import { travel, travelTo } from '#tests/support/clock'
import { createContest, TESTER } from '#tests/support/contest'
import { createPurchase } from '#tests/support/payments'
import { Visitor } from '#tests/support/visitor'

test.group('My page', () => {
  test('lists her own votes with receipts, newest first and paged', async ({ assert }) => {
    const { entries } = await createContest()
    const voter = await UserFactory.create()
    const votes = []
    for (let day = 0; day < 12; day++) {
      votes.unshift(await Vote.castFree(voter, entries[day % 2]))
      travel({ days: 1 })
    }
    await Vote.castFree(await UserFactory.create(), entries[0])
    const voiding = { voteId: votes[1].id, actorName: 'test', reason: 'Test' }
    await Voiding.create({ ...voiding, action: 'void' })

    const visitor = Visitor.as(voter)
    const first = await visitor.get('/en/me')
    const codes = votes.map(({ receiptCode }) => receiptCode)
    assert.deepEqual(first.textsOf('.my-votes code'), codes.slice(0, 10))
    assert.deepEqual(first.textsOf('.my-votes__name').slice(0, 3), [
      'エマ',
      'アリサ Voided',
      'エマ',
    ])
    assert.equal(first.$('.my-votes__receipt').attr('href'), `/en/receipts/${codes[0]}`)

    const second = await visitor.get(`/en/me${first.$('#votes [rel=next]').attr('href')}`)
    assert.deepEqual(second.textsOf('.my-votes code'), codes.slice(10))

    await Voiding.create({ ...voiding, action: 'reinstate' })
    const reinstated = await visitor.get('/en/me')
    assert.lengthOf(reinstated.$('.my-votes .badge'), 0)
    const nonsense = await visitor.get('/me?page=x')
    assert.equal(nonsense.status, 422)
  })

  test('lists her own purchases', async ({ assert }) => {
    const { entries } = await createContest()
    const buyer = await UserFactory.create()
    await createPurchase(entries[0], { buyer })
    await createPurchase(entries[1])

    const page = await Visitor.as(buyer).get('/me')
    assert.include(page.textOf('#purchases'), 'アリサ')
    assert.notInclude(page.textOf('#purchases'), 'エマ')
  })

  test('says when her next free vote comes', async ({ assert }) => {
    const voter = await UserFactory.create()
    const said = async () => {
      const page = await Visitor.as(await voter.refresh()).get('/me')
      return `${page.$('[data-free-vote]').attr('data-free-vote')} ${page.textOf('[data-free-vote] p')}`
    }
    assert.match(await said(), /^closed/)

    const { period, entries } = await createContest()
    travelTo('2026-03-30T12:00:00')
    assert.match(await said(), /^upcoming .*4月1日.* 00:00/)
    travelTo('2026-04-10T23:59:59')
    assert.match(await said(), /^ready/)
    await Vote.castFree(voter, entries[0])
    assert.match(await said(), /^used .*4月11日.* 00:00/)

    travelTo('2026-04-30T00:00:00')
    await period.merge({ pause: 'all' }).save()
    assert.match(await said(), /^paused/)
    await period.merge({ pause: 'none' }).save()
    await Vote.castFree(voter, entries[0])
    assert.match(await said(), /^spent/)
    await voter.ban({ by: TESTER, reason: 'Test' })
    assert.match(await said(), /^barred/)
  })

  test('a nickname is saved as text, and a blank one makes her anonymous', async ({ assert }) => {
    const voter = await UserFactory.create()
    const visitor = Visitor.as(voter)
    await visitor.get('/me')
    const saved = async (nickname) => {
      await visitor.submit('[name=nickname]', { nickname })
      await voter.refresh()
      return voter.nickname
    }

    assert.equal(await saved('　<b>花🌸</b>\u202e '), '<b>花🌸</b>')
    assert.include(visitor.page.text, '「<b>花🌸</b>」')

    assert.equal(await saved('あ'.repeat(21)), '<b>花🌸</b>')
    assert.include(visitor.page.textOf('#nickname-error'), '20文字')
    assert.equal(visitor.page.$('[name=nickname]').val(), 'あ'.repeat(21))
    assert.equal(await saved('a\0b'), '<b>花🌸</b>')

    for (const blank of ['', '\u200b\u3164']) {
      await saved('花')
      assert.isNull(await saved(blank))
    }
  })

  test('nickname changes are limited per account', async ({ assert }) => {
    const statusOfChange = async (visitor) => {
      const page = await visitor.post('/me/nickname', { nickname: '花' }, { follow: false })
      return page.status
    }
    const [eager, neighbour] = [
      Visitor.as(await UserFactory.create()),
      Visitor.as(await UserFactory.create()),
    ]
    await Promise.all([eager.get('/me'), neighbour.get('/me')])

    for (let time = 0; time < 20; time++) assert.equal(await statusOfChange(eager), 302)
    assert.equal(await statusOfChange(eager), 429)
    assert.equal(await statusOfChange(neighbour), 302)
  })

  test('signing out ends every session, and gives her cached pages again', async ({ assert }) => {
    const [phone, laptop] = [new Visitor(), new Visitor()]
    await signIn(laptop, { id: '1' })
    await signIn(phone, { id: '1', next: '/en/me' })

    const page = await phone.submit('[data-sign-out]')
    assert.include(page.notice, 'signed out')
    assert.match(page.headers.get('cache-control'), /^public/)

    const elsewhere = await laptop.get('/me')
    assert.equal(elsewhere.path, '/login')
    for (const device of [phone, laptop]) assert.isFalse(device.hasSession)
  })

  test('its forms need their CSRF token', async ({ assert }) => {
    const voter = await UserFactory.create()
    for (const path of ['/me/nickname', '/me/deletion', '/logout']) {
      const page = await Visitor.as(voter).post(path, { nickname: '花', understood: '1' })
      assert.equal(page.status, 403)
    }
    await voter.refresh()
    assert.containSubset(voter.$attributes, { nickname: null, deletedAt: null, sessionVersion: 0 })
  })
})
