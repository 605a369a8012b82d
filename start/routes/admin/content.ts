import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { LARGEST_FILE_MB } from '#app/images/picture'
import { can, uploads } from '#start/routes/admin/guards'
import { numericId } from '#start/routes/matchers'

const { admin } = controllers

export default function contentRoutes(): void {
  router
    .group(() => {
      router.get('settings/images', [admin.BrandingImages, 'index'])
      router
        .put('settings/images/:kind', [admin.BrandingImages, 'update'])
        .use(uploads(LARGEST_FILE_MB))
      router.get('settings/images/:kind/deletion', [admin.BrandingImages, 'confirm'])
      router.delete('settings/images/:kind', [admin.BrandingImages, 'destroy'])
      router
        .resource('settings/sponsors', admin.Sponsors)
        .as('sponsors')
        .except(['show', 'destroy'])
        .use(['store', 'update'], uploads(LARGEST_FILE_MB))
      router.get('settings/:part?', [admin.Settings, 'edit'])
      router.put('settings/:part', [admin.Settings, 'update'])

      router.resource('announcements', admin.Announcements).except(['show', 'destroy'])
      router.resource('questions', admin.Questions).except(['show', 'destroy'])
      router.post('questions/usual', [admin.UsualQuestions, 'store'])

      router.get(':list/:id/deletion', [admin.ContentDeletions, 'create'])
      router.post(':list/:id/deletion', [admin.ContentDeletions, 'store'])
      router
        .post(':list/:id/move', [admin.ContentMoves, 'store'])
        .where('list', /^(questions|sponsors)$/)
    })
    .where('id', numericId)
    .where('kind', /^(logo|hero)$/)
    .where('part', /^(general|seller|legal)$/)
    .where('list', /^(announcements|questions|sponsors)$/)
    .use(can('site'))
}
