import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { numericId } from '#start/routes/matchers'
import { staffArea } from '#start/routes/stacks'

const { FraudDismissals, FraudGroups, FraudScans, FraudVerdicts } = controllers.admin.fraud

export default function fraudRoutes(): void {
  router
    .group(() => {
      router.get('/', [FraudGroups, 'index']).as('fraud_groups.index')
      router.get(':id', [FraudGroups, 'show']).as('fraud_groups.show')
      router.get(':id/verdict', [FraudVerdicts, 'create']).as('fraud_verdicts.create')
      router.post(':id/verdict', [FraudVerdicts, 'store']).as('fraud_verdicts.store')
      router.get(':id/dismissal', [FraudDismissals, 'create']).as('fraud_dismissals.create')
      router.post(':id/dismissal', [FraudDismissals, 'store']).as('fraud_dismissals.store')
      router.post('periods/:id/scans', [FraudScans, 'store']).as('fraud_scans.store')
    })
    .prefix('fraud')
    .where('id', numericId)
    .use(staffArea('fraud'))
}
