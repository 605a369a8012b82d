import db from '@adonisjs/lucid/services/db'
import Change, { type Actor } from '#models/change'
import Installation from '#models/installation'
import CreditPackage from '#models/payments/credit_package'
import { now } from '#support/time/clock'

const STARTER_PACKAGES = [
  { votes: 10, priceYen: 1000, isPopular: false },
  { votes: 35, priceYen: 3000, isPopular: true },
  { votes: 60, priceYen: 5000, isPopular: false },
  { votes: 150, priceYen: 10_000, isPopular: false },
]

/** Adds them once in a database's life, so what staff later change or delete stays that way. */
export function seedStarterPackages(by: Actor): Promise<void> {
  return db.transaction(async (trx) => {
    const installation = await Installation.query({ client: trx }).forUpdate().firstOrFail()
    if (installation.packagesSeededAt) return

    for (const [index, starter] of STARTER_PACKAGES.entries()) {
      const creditPackage = new CreditPackage().useTransaction(trx).merge({
        ...starter,
        name: `${starter.votes}票パッケージ`,
        nameEn: `${starter.votes}-vote package`,
        displayOrder: index + 1,
      })
      await Change.saving(creditPackage, { by, action: 'package.create' })
    }
    await installation.merge({ packagesSeededAt: now() }).save()
  })
}
