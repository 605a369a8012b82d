import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { numericId } from '#start/routes/matchers'
import { staffArea } from '#start/routes/stacks'

const { VoterAnonymisations, VoterBans, VoterNicknames, Voters } = controllers.admin.accounts

export default function accountsRoutes(): void {
  router
    .group(() => {
      router.get('/', [Voters, 'index']).as('index')
      router.get(':id', [Voters, 'show']).as('show')
      router.get(':id/ban', [VoterBans, 'edit']).as('ban.edit')
      router.post(':id/ban', [VoterBans, 'store']).as('ban.store')
      router.delete(':id/ban', [VoterBans, 'destroy']).as('ban.destroy')
      router.get(':id/nickname', [VoterNicknames, 'edit']).as('nickname.edit')
      router.delete(':id/nickname', [VoterNicknames, 'destroy']).as('nickname.destroy')
      router.get(':id/anonymisation', [VoterAnonymisations, 'create']).as('anonymisation.create')
      router.post(':id/anonymisation', [VoterAnonymisations, 'store']).as('anonymisation.store')
    })
    .prefix('voters')
    .as('voters')
    .where('id', numericId)
    .use(staffArea('voters'))
}
