import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { can } from '#start/routes/admin/guards'
import { numericId } from '#start/routes/matchers'

const { admin } = controllers

export default function accountsRoutes(): void {
  router
    .group(() => {
      router.get('/', [admin.Voters, 'index']).as('index')
      router.get(':id', [admin.Voters, 'show']).as('show')
      router.get(':id/ban', [admin.VoterBans, 'edit']).as('ban.edit')
      router.post(':id/ban', [admin.VoterBans, 'store']).as('ban.store')
      router.delete(':id/ban', [admin.VoterBans, 'destroy']).as('ban.destroy')
      router.get(':id/nickname', [admin.VoterNicknames, 'edit']).as('nickname.edit')
      router.delete(':id/nickname', [admin.VoterNicknames, 'destroy']).as('nickname.destroy')
      router
        .get(':id/anonymisation', [admin.VoterAnonymisations, 'create'])
        .as('anonymisation.create')
      router
        .post(':id/anonymisation', [admin.VoterAnonymisations, 'store'])
        .as('anonymisation.store')
    })
    .prefix('voters')
    .as('voters')
    .where('id', numericId)
    .use(can('voters'))

  router
    .group(() => {
      router.get('/', [admin.FraudGroups, 'index']).as('fraud_groups.index')
      router.get(':id', [admin.FraudGroups, 'show']).as('fraud_groups.show')
      router.get(':id/verdict', [admin.FraudVerdicts, 'create']).as('fraud_verdicts.create')
      router.post(':id/verdict', [admin.FraudVerdicts, 'store']).as('fraud_verdicts.store')
      router.get(':id/dismissal', [admin.FraudDismissals, 'create']).as('fraud_dismissals.create')
      router.post(':id/dismissal', [admin.FraudDismissals, 'store']).as('fraud_dismissals.store')
      router.post('periods/:id/scans', [admin.FraudScans, 'store']).as('fraud_scans.store')
    })
    .prefix('fraud')
    .where('id', numericId)
    .use(can('voters'))
}
