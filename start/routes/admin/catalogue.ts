import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { KEY_PATTERN, LARGEST_FILE_MB } from '#services/catalogue/documents'
import { staffArea } from '#start/routes/stacks'

export default function catalogueRoutes(): void {
  const { Events, Files, Listings, Parts } = controllers.admin.catalogue

  router
    .group(() => {
      router.get('/', [Events, 'index']).as('index')
      router.get('create', [Events, 'create']).as('create')
      router.post('/', [Events, 'store']).as('store')
      router.get(':key/preview', [Events, 'show']).as('show')
      router.get(':key/edit', [Events, 'edit']).as('edit')
      router.put(':key', [Events, 'update']).as('update')
      router.delete(':key', [Events, 'destroy']).as('destroy')

      router.get('import', [Files, 'create']).as('files.create')
      router.get('export', [Files, 'show']).as('files.show')

      router
        .group(() => {
          router.get('create', [Parts, 'create']).as('create')
          router.post('/', [Parts, 'store']).as('store')
          router.get(':partKey/edit', [Parts, 'edit']).as('edit')
          router.put(':partKey', [Parts, 'update']).as('update')
          router.delete(':partKey', [Parts, 'destroy']).as('destroy')
        })
        .prefix(':key/:list')
        .where('list', /^(sessions|timeline)$/)
        .as('parts')

      router
        .group(() => {
          router.get('/', [Listings, 'index']).as('index')
          router.get('create', [Listings, 'create']).as('create')
          router.post('/', [Listings, 'store']).as('store')
          router.get(':key/edit', [Listings, 'edit']).as('edit')
          router.put(':key', [Listings, 'update']).as('update')
          router.delete(':key', [Listings, 'destroy']).as('destroy')
        })
        .prefix('lists/:table')
        .where('table', /^(venues|people|groups|projects)$/)
        .as('listings')
    })
    .prefix('events')
    .where('key', KEY_PATTERN)
    .as('events')
    .use(staffArea('events'))

  router
    .post('events/import', [Files, 'store'])
    .as('events.files.store')
    .use(staffArea('events', { uploadMegabytes: LARGEST_FILE_MB }))
}
