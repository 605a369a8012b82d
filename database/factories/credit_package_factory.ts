import factory from '@adonisjs/lucid/factories'
import { loadDefaults } from '#database/factories/load_defaults'
import CreditPackage from '#models/payments/credit_package'

/** 10 votes for ¥1,000, on sale, and named after its votes. */
export const CreditPackageFactory = factory
  .define(CreditPackage, () => ({ votes: 10, priceYen: 1000 }))
  .state('free', (creditPackage) => creditPackage.merge({ votes: 1, priceYen: 0 }))
  .state('offSale', (creditPackage) => creditPackage.merge({ isActive: false }))
  .after('make', (_, creditPackage) => {
    creditPackage.name ??= `${creditPackage.votes}票パッケージ`
  })
  .after('create', loadDefaults)
  .build()
