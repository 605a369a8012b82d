import factory from '@adonisjs/lucid/factories'
import { loadDefaults } from '#database/factories/load_defaults'
import { UserFactory } from '#database/factories/user_factory'
import type Entry from '#models/entry'
import Purchase from '#models/payments/purchase'

/**
 * An unpaid order of 10 votes for ¥1,000, as in `PurchaseFactory.merge({ entry }).with('buyer')`.
 * It has no paid states, since only a settlement may record a payment and cast its votes.
 */
export const PurchaseFactory = factory
  .define(Purchase, () => ({
    locale: 'ja' as const,
    packageId: 0,
    packageName: '10票パッケージ',
    votes: 10,
    priceYen: 1000,
    taxRatePercent: 10,
    sellerName: '架空事務局',
  }))
  .merge((purchase, { entry, ...attributes }: Partial<Purchase> & { entry?: Entry }) => {
    purchase.merge(attributes)
    if (entry) purchase.merge({ periodId: entry.periodId, candidateId: entry.candidateId })
  })
  .relation('buyer', () => UserFactory)
  .after('create', loadDefaults)
  .build()
