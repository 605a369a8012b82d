import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { middleware } from '#start/kernel'
import { numericId, uuid } from '#start/routes/matchers'
import { photoName, photoVersion } from '#start/routes/photos'
import { staffArea } from '#start/routes/stacks'

const { Profiles, Previews, Deletions, Takedowns, Entries, Positions, Withdrawals } =
  controllers.admin.candidates
const { Photos, PhotoFiles, PhotoPositions, Imports, Exports } = controllers.admin.candidates
const { PhotoUploads, PhotoThumbnails, ImportAnswers } = controllers.admin.candidates

export default function candidatesRoutes(): void {
  router
    .group(() => {
      router.group(profileRoutes).prefix('candidates').as('candidates')
      router.group(sheetRoutes).prefix('candidates').as('sheets')
      router.group(photoUploadRoutes).prefix('photos/uploads').as('photo_uploads')
      router.group(entryRoutes).as('entries')
      router.group(photoRoutes).as('photos')
    })
    .where('id', numericId)
    .use(staffArea('candidates'))

  router
    .post('candidates/import', [Imports, 'store'])
    .as('sheets.store')
    .use(staffArea('candidates', { uploadMegabytes: 10 }))
  router
    .post('candidates/:id/photos', [Photos, 'store'])
    .where('id', numericId)
    .as('photos.store')
    .use(staffArea('candidates', { uploadMegabytes: 200 }))
  router
    .post('photos/uploads', [PhotoUploads, 'store'])
    .as('photo_uploads.store')
    .use(staffArea('candidates', { uploadMegabytes: 2000 }))
  router
    .put('photos/:id/file', [PhotoFiles, 'update'])
    .where('id', numericId)
    .as('photos.file.update')
    .use(staffArea('candidates', { uploadMegabytes: 20 }))
}

function profileRoutes(): void {
  router.get('/', [Profiles, 'index']).as('index')
  router.get('new', [Profiles, 'create']).as('create')
  router.post('/', [Profiles, 'store']).as('store')
  router.get(':id', [Profiles, 'edit']).as('edit')
  router.put(':id', [Profiles, 'update']).as('update')
  router.get(':id/preview', [Previews, 'show']).as('preview').use(middleware.videoPlayers())
  router.get(':id/deletion', [Deletions, 'create']).as('deletion.create')
  router.post(':id/deletion', [Deletions, 'store']).as('deletion.store')
  router.get(':id/takedown', [Takedowns, 'create']).as('takedown.create')
  router.post(':id/takedown', [Takedowns, 'store']).as('takedown.store')
  router.delete(':id/takedown', [Takedowns, 'destroy']).as('takedown.destroy')
}

function sheetRoutes(): void {
  router.get('export', [Exports, 'show']).as('export')
  router.get('import', [Imports, 'create']).as('create')
  router.get('import/:sheet', [Imports, 'show']).as('show').where('sheet', uuid)
  router.put('import/:sheet', [Imports, 'update']).as('update').where('sheet', uuid)
  router.put('import/:sheet/answers', [ImportAnswers, 'update']).as('answers').where('sheet', uuid)
}

function photoUploadRoutes(): void {
  router.get('new', [PhotoUploads, 'create']).as('create')
  router.get('thumbnails/:id', [PhotoThumbnails, 'show']).as('thumbnail')
  router.get(':upload', [PhotoUploads, 'show']).as('show').where('upload', uuid)
  router.put(':upload', [PhotoUploads, 'update']).as('update').where('upload', uuid)
  router.delete(':upload', [PhotoUploads, 'destroy']).as('destroy').where('upload', uuid)
}

function entryRoutes(): void {
  router.get('candidates/:id/entries', [Entries, 'index']).as('index')
  router.post('candidates/:id/entries', [Entries, 'store']).as('store')
  router.get('entries/:id', [Entries, 'edit']).as('edit')
  router.put('entries/:id', [Entries, 'update']).as('update')
  router.delete('entries/:id', [Entries, 'destroy']).as('destroy')
  router.put('entries/:id/position', [Positions, 'update']).as('position')
  router.get('entries/:id/withdrawal', [Withdrawals, 'show']).as('withdrawal.show')
  router.post('entries/:id/withdrawal', [Withdrawals, 'store']).as('withdrawal.store')
  router.delete('entries/:id/withdrawal', [Withdrawals, 'destroy']).as('withdrawal.destroy')
}

function photoRoutes(): void {
  router.get('candidates/:id/photos', [Photos, 'index']).as('index')
  router.get('photos/:id', [Photos, 'edit']).as('edit')
  router.put('photos/:id', [Photos, 'update']).as('update')
  router.delete('photos/:id', [Photos, 'destroy']).as('destroy')
  router.put('photos/:id/position', [PhotoPositions, 'update']).as('position')
  router
    .get('photos/:id/:version/:name', [PhotoFiles, 'show'])
    .as('file.show')
    .where('version', photoVersion)
    .where('name', photoName)
}
