import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { numericId, uuid } from '#start/routes/matchers'
import { staffArea } from '#start/routes/stacks'

const {
  AgreedTerms,
  BulkRefunds,
  FraudWarnings,
  PackageDeletions,
  PackagePositions,
  PackageSales,
  Packages,
  PaymentDismissals,
  PaymentRefunds,
  Payments,
  PurchaseRefunds,
  Purchases,
  Refunds,
  Repayments,
} = controllers.admin.payments

const stripeId = /^[\w-]{1,255}$/

export default function paymentsRoutes(): void {
  router
    .group(() => {
      router.resource('packages', Packages).except(['show'])
      router.get('packages/:id/deletion', [PackageDeletions, 'create'])
      router.put('packages/:id/position', [PackagePositions, 'update'])
      router.put('packages/:id/sale', [PackageSales, 'update'])

      router.get('purchases/withdrawn', [BulkRefunds, 'index'])
      router.get('purchases/withdrawn/:id', [BulkRefunds, 'show'])
      router.get('purchases/withdrawn/:id/refund', [BulkRefunds, 'create'])
      router.post('purchases/withdrawn/:id/refund', [BulkRefunds, 'store'])
    })
    .where('id', numericId)
    .use(staffArea('money'))

  router
    .group(() => {
      router.get('purchases/refunds', [Refunds, 'index'])
      router.get('purchases/fraud-warnings', [FraudWarnings, 'index'])
      router.get('purchases/held', [Payments, 'index'])
      router.get('purchases/payments/:id', [Payments, 'show'])
      router.get('purchases/payments/:id/refund', [PaymentRefunds, 'create'])
      router.post('purchases/payments/:id/refund', [PaymentRefunds, 'store'])
      router.get('purchases/payments/:id/repayment', [Repayments, 'create'])
      router.post('purchases/payments/:id/repayment', [Repayments, 'store'])
      router.get('purchases/payments/:id/dismissal', [PaymentDismissals, 'create'])
      router.post('purchases/payments/:id/dismissal', [PaymentDismissals, 'store'])
    })
    .where('id', stripeId)
    .use(staffArea('money'))

  router
    .group(() => {
      router.get('purchases', [Purchases, 'index'])
      router.get('purchases/:id', [Purchases, 'show'])
      router.get('purchases/:id/terms', [AgreedTerms, 'show'])
      router.get('purchases/:id/refund', [PurchaseRefunds, 'create'])
      router.post('purchases/:id/refund', [PurchaseRefunds, 'store'])
    })
    .where('id', uuid)
    .use(staffArea('money'))
}
