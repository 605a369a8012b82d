import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { can } from '#start/routes/admin/guards'

const { ChangeExports, Changes, Dashboard, Exports } = controllers.admin.reports

export default function reportsRoutes(): void {
  router.get('/', [Dashboard, 'show']).use(can('dashboard'))

  router.get('exports', [Exports, 'index']).use(can('money'))
  router.get('exports/:name', [Exports, 'show']).use(can('money'))

  router.get('changes', [Changes, 'index']).use(can('changes'))
  router.get('changes/export', [ChangeExports, 'show']).use(can('changes'))
}
