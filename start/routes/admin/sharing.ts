import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { numericId } from '#start/routes/matchers'
import { staffArea } from '#start/routes/stacks'

const { KitLinks, KitLists, KitRevocations, SharingSettings } = controllers.admin.sharing

export default function sharingRoutes(): void {
  router
    .group(() => {
      router.get('kits', [KitLists, 'show'])
      router.post('kits', [KitLists, 'store'])
      router.get(':id/kit', [KitLinks, 'show'])
      router.post(':id/kit', [KitLinks, 'store'])
      router.get('kits/:id/revocation', [KitRevocations, 'create'])
      router.post('kits/:id/revocation', [KitRevocations, 'store'])
    })
    .prefix('candidates')
    .where('id', numericId)
    .use(staffArea('candidates'))

  router
    .group(() => {
      router.get('settings/sharing', [SharingSettings, 'edit'])
      router.put('settings/sharing', [SharingSettings, 'update'])
    })
    .use(staffArea('site'))
}
