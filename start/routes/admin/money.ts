import edge from 'edge.js'
import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { formatMoney } from '#app/language/money'
import { can } from '#start/routes/admin/guards'
import { numericId, uuid } from '#start/routes/matchers'

edge.global('formatMoney', formatMoney)

const stripeId = /^[\w-]{1,255}$/

export default function moneyRoutes(): void {
  const { admin } = controllers

  router.get('/', [admin.Dashboard, 'show']).use(can('dashboard'))

  router
    .group(() => {
      router.resource('packages', admin.Packages).except(['show'])
      router.get('packages/:id/deletion', [admin.PackageDeletions, 'create'])
      router.put('packages/:id/position', [admin.PackagePositions, 'update'])
      router.put('packages/:id/sale', [admin.PackageSales, 'update'])

      router.get('purchases/withdrawn', [admin.BulkRefunds, 'index'])
      router.get('purchases/withdrawn/:id', [admin.BulkRefunds, 'show'])
      router.get('purchases/withdrawn/:id/refund', [admin.BulkRefunds, 'create'])
      router.post('purchases/withdrawn/:id/refund', [admin.BulkRefunds, 'store'])

      router.get('exports', [admin.Exports, 'index'])
      router.get('exports/:name', [admin.Exports, 'show'])
    })
    .where('id', numericId)
    .use(can('money'))

  router
    .group(() => {
      router.get('purchases/held', [admin.Payments, 'index'])
      router.get('purchases/payments/:id', [admin.Payments, 'show'])
      router.get('purchases/payments/:id/refund', [admin.PaymentRefunds, 'create'])
      router.post('purchases/payments/:id/refund', [admin.PaymentRefunds, 'store'])
      router.get('purchases/payments/:id/repayment', [admin.Repayments, 'create'])
      router.post('purchases/payments/:id/repayment', [admin.Repayments, 'store'])
    })
    .where('id', stripeId)
    .use(can('money'))

  router
    .group(() => {
      router.get('purchases', [admin.Purchases, 'index'])
      router.get('purchases/:id', [admin.Purchases, 'show'])
      router.get('purchases/:id/refund', [admin.PurchaseRefunds, 'create'])
      router.post('purchases/:id/refund', [admin.PurchaseRefunds, 'store'])
    })
    .where('id', uuid)
    .use(can('money'))
}
