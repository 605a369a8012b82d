import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { numericId } from '#start/routes/matchers'
import { staffArea } from '#start/routes/stacks'

const {
  PeriodActivations,
  PeriodClosures,
  PeriodDeletions,
  PeriodDisplays,
  PeriodLineUps,
  PeriodPauses,
  PeriodResumptions,
  PeriodReveals,
  Periods,
} = controllers.admin.periods

export default function periodsRoutes(): void {
  router
    .group(() => {
      router.resource('periods', Periods).except(['destroy'])
      router.get('periods/:id/activation', [PeriodActivations, 'create'])
      router.post('periods/:id/activation', [PeriodActivations, 'store'])
      router.delete('periods/:id/activation', [PeriodActivations, 'destroy'])
      router.post('periods/:id/line-up', [PeriodLineUps, 'store'])
      router.get('periods/:id/line-up', [PeriodLineUps, 'show'])
      router.get('periods/:id/display', [PeriodDisplays, 'edit'])
      router.put('periods/:id/display', [PeriodDisplays, 'update'])
      router.get('periods/:id/reveal', [PeriodReveals, 'create'])
      router.post('periods/:id/reveal', [PeriodReveals, 'store'])
      router.get('periods/:id/pause', [PeriodPauses, 'create'])
      router.post('periods/:id/pause', [PeriodPauses, 'store'])
      router.get('periods/:id/resumption', [PeriodResumptions, 'create'])
      router.post('periods/:id/resumption', [PeriodResumptions, 'store'])
      router.get('periods/:id/closure', [PeriodClosures, 'create'])
      router.post('periods/:id/closure', [PeriodClosures, 'store'])
      router.get('periods/:id/deletion', [PeriodDeletions, 'create'])
      router.post('periods/:id/deletion', [PeriodDeletions, 'store'])
    })
    .where('id', numericId)
    .use(staffArea('periods'))
}
