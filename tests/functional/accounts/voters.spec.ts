import { test } from '@japa/runner'
import db from '@adonisjs/lucid/services/db'
import { UserFactory } from '#database/factories/user_factory'
import Vote from '#models/vote'
import { createContest, TESTER } from '#tests/support/contest'
import { count } from '#tests/support/database'
import { createPurchase } from '#tests/support/payments'
import { staffVisitor } from '#tests/support/staff'

const HANA = {
  name: '架空 花子',
  email: 'Hana77@example.com',
  nickname: 'ハナ_100%',
  providerId: '17841405793187219',
}

const idsOn = (page) => page.textsOf('tbody th a span').map((text) => Number(text.slice(1)))

test.group('Voters in the back office', () => {
  test('are found however staff type what they know', async ({ assert }) => {
    const { entries } = await createContest()
    const hana = await UserFactory.merge(HANA).create()
    await UserFactory.merge({ email: `fan${hana.id}@example.org` }).create()
    const vote = await Vote.castFree(hana, entries[0])
    const purchase = await createPurchase(entries[0], { buyer: hana })
    const staff = await staffVisitor('auditor')
    const found = async (q) =>
      idsOn(await staff.get(`/admin/voters?${new URLSearchParams({ q, status: '' })}`))

    const texts = [
      '架空花子',
      '架空　花',
      'ＨＡＮＡ77@',
      'ﾊﾅ',
      '%',
      HANA.providerId,
      `${hana.id}`,
      `＃${hana.id}`,
    ]
    const codes = [vote.receiptCode.toLowerCase().replaceAll('-', ' '), purchase.receiptCode]
    for (const q of [...texts, ...codes]) assert.deepEqual(await found(q), [hana.id], q)
    for (const q of ['花子hana', `' or 1=1 --`, '?', '9'.repeat(30)]) {
      assert.deepEqual(await found(q), [], q)
      assert.equal(staff.page.status, 200)
    }
  })

  test('are filtered by status, and paged', async ({ assert }) => {
    const [named, banned, deleted] = [
      await UserFactory.merge(HANA).create(),
      await UserFactory.create(),
      await UserFactory.create(),
    ]
    await banned.ban({ by: TESTER, reason: 'Abuse' })
    await deleted.deleteAccount()
    const staff = await staffVisitor()
    for (const [status, { id }] of Object.entries({ active: named, named, banned, deleted })) {
      assert.deepEqual(idsOn(await staff.get(`/admin/voters?status=${status}`)), [id])
    }

    for (let more = 0; more < 50; more++) await UserFactory.create()
    const first = await staff.get('/admin/voters?status=active')
    assert.lengthOf(idsOn(first), 50)
    assert.deepEqual(idsOn(await staff.get(first.$('[rel=next]').attr('href'))), [named.id])
  })

  test('have a history of votes and purchases', async ({ assert }) => {
    const { entries } = await createContest()
    const hana = await UserFactory.merge(HANA).create()
    const { receiptCode } = await Vote.castFree(hana, entries[0])
    await createPurchase(entries[1], { buyer: hana })

    const page = await (await staffVisitor()).get(`/en/admin/voters/${hana.id}`)
    assert.deepEqual(page.textsOf('.office__stats .numeral'), ['11', '1'])
    for (const text of [receiptCode, 'アリサ', 'エマ', '¥1,000']) assert.include(page.text, text)
  })

  test('lose a nickname, are banned, unbanned and anonymised, and the log names nobody', async ({
    assert,
  }) => {
    const hana = await UserFactory.merge(HANA).create()
    const staff = await staffVisitor()
    const confirm = async (measure, fields) => {
      await staff.get(`/admin/voters/${hana.id}/${measure}`)
      const page = await staff.submit('.office__form', fields)
      await hana.refresh()
      return page
    }

    for (const reason of ['', 'ﾊﾅ_100% は不適切', 'Mail from hana77@example.com', '架空花子さん']) {
      for (const measure of ['ban', 'anonymisation']) {
        assert.isNotEmpty((await confirm(measure, { reason })).textOf('#reason-error'))
      }
    }
    assert.isFalse(hana.isBarred)

    await confirm('nickname')
    assert.isNull(hana.nickname)
    await confirm('ban', { reason: 'Abuse' })
    assert.isTrue(hana.isBarred)
    await confirm('ban', { reason: 'Apologised' })
    assert.isFalse(hana.isBarred)
    const page = await confirm('anonymisation', { reason: 'Her request' })
    assert.isNull(hana.name)
    assert.include(page.text, 'Apologised')

    assert.equal(
      await count('changes', { subject_type: 'users', actor_name: 'owner@example.com' }),
      4
    )
    const log = JSON.stringify(await db.from('changes'))
    for (const detail of Object.values(HANA)) assert.notInclude(log + page.body, detail)
  })
})
