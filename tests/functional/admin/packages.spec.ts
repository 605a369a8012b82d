import { test } from '@japa/runner'
import { CreditPackageFactory } from '#database/factories/credit_package_factory'
import Change from '#models/change'
import CreditPackage from '#models/payments/credit_package'
import { countedVotes, createContest } from '#tests/support/contest'
import { count } from '#tests/support/database'
import { createPurchase, movePurchase } from '#tests/support/payments'
import { staffVisitor } from '#tests/support/staff'

const FORM = '[name=priceYen]'

test.group('Packages in the back office', () => {
  test('a package is added last, from numbers as people type them', async ({ assert }) => {
    await CreditPackageFactory.merge({ displayOrder: 7 }).create()
    const owner = await staffVisitor()
    await owner.get('/admin/packages/create')
    const page = await owner.submit(FORM, {
      name: '応援',
      votes: '３５票',
      priceYen: '¥3,000',
      isPopular: 1,
    })

    assert.match(page.textsOf('tbody tr')[1], /^応援 人気 35 ¥3,000 ¥85.7 販売中/)
    assert.containSubset(await Change.firstOrFail(), {
      action: 'package.create',
      actorName: 'owner@example.com',
    })
  })

  test('a refused package keeps what was typed, with the error beside its field', async ({
    assert,
  }) => {
    const owner = await staffVisitor()
    for (const [field, typed] of [
      ['priceYen', '49'],
      ['priceYen', '-1'],
      ['priceYen', '99.5'],
      ['votes', '0'],
      ['votes', '10001'],
      ['name', '　'],
    ]) {
      await owner.get('/admin/packages/create')
      const page = await owner.submit(FORM, {
        name: 'A',
        nameEn: 'Kept',
        votes: 1,
        priceYen: 100,
        [field]: typed,
      })
      assert.isNotEmpty(page.textOf(`#${field}-error`), typed)
      assert.equal(page.$('[name=nameEn]').val(), 'Kept')
    }
    assert.equal(await count('credit_packages'), 0)
  })

  test('a new price needs a reason, is logged, and changes no purchase', async ({ assert }) => {
    const { entries } = await createContest()
    const creditPackage = await CreditPackageFactory.create()
    const paid = await createPurchase(entries[0], { creditPackage })
    const underWay = await createPurchase(entries[0], { creditPackage, status: 'processing' })
    const owner = await staffVisitor()
    await owner.get(`/admin/packages/${creditPackage.id}/edit`)

    const refused = await owner.submit(FORM, { priceYen: 2000, votes: 15 })
    assert.include(refused.textOf('#reason-error'), '理由')
    await owner.submit(FORM, { reason: '価格改定' })
    assert.containSubset(await Change.findByOrFail('action', 'package.update'), {
      before: { priceYen: 1000, votes: 10 },
      after: { priceYen: 2000, votes: 15 },
      reason: '価格改定',
    })

    await owner.get(`/admin/packages/${creditPackage.id}/deletion`)
    await owner.submit('main .button--danger')
    assert.equal(await count('credit_packages'), 0)
    await movePurchase(underWay, 'succeeded')
    assert.containSubset(await paid.refresh(), { priceYen: 1000, votes: 10 })
    assert.equal(await countedVotes(entries[0]), 20)
  })

  test('two people editing at once do not overwrite each other silently', async ({ assert }) => {
    const creditPackage = await CreditPackageFactory.create()
    const [first, second] = [await staffVisitor(), await staffVisitor()]
    for (const owner of [first, second]) await owner.get(`/admin/packages/${creditPackage.id}/edit`)
    await first.submit(FORM, { name: '先' })
    const page = await second.submit(FORM, { name: '後' })

    assert.equal(page.$('[name=name]').val(), '後')
    assert.equal((await creditPackage.refresh()).name, '先')
  })

  test('packages are reordered, even from a tie, and taken off sale', async ({ assert }) => {
    for (const name of ['A', 'B', 'C']) await CreditPackageFactory.merge({ name }).create()
    const onSale = async () =>
      (await CreditPackage.query().withScopes((it) => it.onSale())).map(({ name }) => name)
    const owner = await staffVisitor()
    await owner.get('/admin/packages')

    await owner.submit('tbody tr:nth-child(3) [value=up]')
    await owner.submit('tbody tr:nth-child(1) [value=up]')
    assert.deepEqual(await onSale(), ['A', 'C', 'B'])
    await owner.submit('tbody tr:nth-child(1) [name=isActive]')
    assert.deepEqual(await onSale(), ['C', 'B'])
  })

  test('one that Stripe cannot charge can be kept but not put on sale', async ({ assert }) => {
    const creditPackage = await CreditPackageFactory.apply('offSale')
      .merge({ priceYen: 30 })
      .create()
    const owner = await staffVisitor()
    await owner.get('/en/admin/packages')
    const page = await owner.submit('[name=isActive]')

    assert.include(page.notice, 'at least ¥50')
    assert.isFalse((await creditPackage.refresh()).isActive)
  })
})
