import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { numericId } from '#start/routes/matchers'
import { staffArea } from '#start/routes/stacks'

const { StageCards, StageLinks, StageOrders, StageSteps, Stages } = controllers.admin.stage

export default function stageRoutes(): void {
  router
    .group(() => {
      router.get('periods/:id/stage', [Stages, 'show'])
      router.put('periods/:id/stage', [Stages, 'update'])
      router.get('periods/:id/stage/edit', [Stages, 'edit'])
      router.post('periods/:id/stage/steps', [StageSteps, 'store'])
      router.delete('periods/:id/stage/steps', [StageSteps, 'destroy'])
      router.put('periods/:id/stage/order', [StageOrders, 'update'])
      router.post('periods/:id/stage/link', [StageLinks, 'store'])
      router.delete('periods/:id/stage/link', [StageLinks, 'destroy'])
      router.get('periods/:id/stage/cards', [StageCards, 'index'])
    })
    .where('id', numericId)
    .use(staffArea('results'))
}
