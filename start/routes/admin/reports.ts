import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { staffArea } from '#start/routes/stacks'

const { ChangeExports, Changes, Dashboard, Exports } = controllers.admin.reports

export default function reportsRoutes(): void {
  router.get('/', [Dashboard, 'show']).use(staffArea('dashboard'))

  router.get('exports', [Exports, 'index']).use(staffArea('money'))
  router.get('exports/:name', [Exports, 'show']).use(staffArea('money'))

  router.get('changes', [Changes, 'index']).use(staffArea('changes'))
  router.get('changes/export', [ChangeExports, 'show']).use(staffArea('changes'))
}
