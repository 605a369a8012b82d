import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { can } from '#start/routes/admin/guards'
import { numericId } from '#start/routes/matchers'

const { admin } = controllers

export default function periodsRoutes(): void {
  router
    .group(() => {
      router.resource('periods', admin.Periods).except(['destroy'])
      router.get('periods/:id/activation', [admin.PeriodActivations, 'create'])
      router.post('periods/:id/activation', [admin.PeriodActivations, 'store'])
      router.delete('periods/:id/activation', [admin.PeriodActivations, 'destroy'])
      router.get('periods/:id/display', [admin.PeriodDisplays, 'edit'])
      router.put('periods/:id/display', [admin.PeriodDisplays, 'update'])
      router.get('periods/:id/reveal', [admin.PeriodReveals, 'create'])
      router.post('periods/:id/reveal', [admin.PeriodReveals, 'store'])
      router.get('periods/:id/pause', [admin.PeriodPauses, 'create'])
      router.post('periods/:id/pause', [admin.PeriodPauses, 'store'])
      router.get('periods/:id/resumption', [admin.PeriodResumptions, 'create'])
      router.post('periods/:id/resumption', [admin.PeriodResumptions, 'store'])
      router.get('periods/:id/closure', [admin.PeriodClosures, 'create'])
      router.post('periods/:id/closure', [admin.PeriodClosures, 'store'])
      router.get('periods/:id/deletion', [admin.PeriodDeletions, 'create'])
      router.post('periods/:id/deletion', [admin.PeriodDeletions, 'store'])
    })
    .where('id', numericId)
    .use(can('periods'))
}
