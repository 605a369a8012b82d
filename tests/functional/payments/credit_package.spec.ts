import { test } from '@japa/runner'
import { CreditPackageFactory } from '#database/factories/credit_package_factory'
import CreditPackage from '#models/payments/credit_package'
import { runCommand } from '#tests/support/ace'
import { count, refusalOf } from '#tests/support/database'

async function onSale() {
  const packages = await CreditPackage.query().withScopes((scopes) => scopes.onSale())
  return packages.map(({ name, votes, priceYen, isPopular }) => [name, votes, priceYen, isPopular])
}

test.group('CreditPackage', () => {
  test('the model and the database refuse {field} = {value}')
    .with([
      { field: 'name', value: '　', rule: 'credit_packages_named' },
      { field: 'votes', value: 0, rule: 'credit_packages_votes' },
      { field: 'votes', value: 10_001, rule: 'credit_packages_votes' },
      { field: 'priceYen', value: -1, rule: 'credit_packages_price' },
      { field: 'priceYen', value: 1, rule: 'credit_packages_chargeable' },
      { field: 'priceYen', value: 49, rule: 'credit_packages_chargeable' },
    ])
    .run(async ({ assert }, { field, value, rule }) => {
      const refusal = await CreditPackageFactory.merge({ [field]: value })
        .create()
        .catch((error) => error)
      assert.equal(refusal.field, field)

      await CreditPackageFactory.create()
      const column = CreditPackage.$getColumn(field).columnName
      assert.equal(await refusalOf(`update credit_packages set ${column} = ?`, [value]), rule)
    })

  test('votes and yen are whole numbers', async ({ assert }) => {
    await assert.rejects(
      () => CreditPackageFactory.merge({ votes: 1.5 }).create(),
      /whole number of votes/
    )
    await assert.rejects(
      () => CreditPackageFactory.merge({ priceYen: 100.5 }).create(),
      /whole number of yen/
    )
  })

  test('those on sale come in display order, and several may be popular', async ({ assert }) => {
    await CreditPackageFactory.merge({
      name: 'b',
      priceYen: 50,
      isPopular: true,
      displayOrder: 2,
    }).create()
    await CreditPackageFactory.merge({
      name: 'a',
      priceYen: 0,
      isPopular: true,
      displayOrder: 1,
    }).create()
    await CreditPackageFactory.apply('offSale').merge({ name: 'off', priceYen: 49 }).create()

    assert.deepEqual(await onSale(), [
      ['a', 10, 0, true],
      ['b', 10, 50, true],
    ])
  })

  test('db:seed adds the four packages', async ({ assert }) => {
    assert.equal((await runCommand('db:seed')).exitCode, 0)

    assert.deepEqual(await onSale(), [
      ['10票パッケージ', 10, 1000, false],
      ['35票パッケージ', 35, 3000, true],
      ['60票パッケージ', 60, 5000, false],
      ['150票パッケージ', 150, 10_000, false],
    ])
  })

  test('db:seed again undoes neither an edit nor a deletion', async ({ assert }) => {
    await runCommand('db:seed')
    await CreditPackage.query().where('votes', 10).update({ priceYen: 1200 })
    await CreditPackage.query().whereNot('votes', 10).delete()
    await runCommand('db:seed')
    assert.deepEqual(await onSale(), [['10票パッケージ', 10, 1200, false]])

    await CreditPackage.query().delete()
    await runCommand('db:seed')
    assert.equal(await count('credit_packages'), 0)
  })
})
