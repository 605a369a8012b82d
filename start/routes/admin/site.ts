import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { numericId } from '#start/routes/matchers'
import { staffArea } from '#start/routes/stacks'
import { LARGEST_FILE_MB } from '#support/images/picture'

const {
  Announcements,
  BrandingImages,
  ContentDeletions,
  ContentMoves,
  CustomFields,
  Framings,
  Pages,
  Questions,
  Settings,
  Sponsors,
  UsualQuestions,
} = controllers.admin.site

export default function siteRoutes(): void {
  router
    .group(() => {
      router.get('settings/images', [BrandingImages, 'index'])
      router.put('settings/images/:kind', [BrandingImages, 'update'])
      router.get('settings/images/:kind/deletion', [BrandingImages, 'confirm'])
      router.delete('settings/images/:kind', [BrandingImages, 'destroy'])
      router.resource('settings/sponsors', Sponsors).as('sponsors').except(['show', 'destroy'])
    })
    .where('id', numericId)
    .where('kind', /^(logo|hero|phone_hero)$/)
    .use(staffArea('site', { uploadMegabytes: LARGEST_FILE_MB }))

  router
    .group(() => {
      router.get('settings/:part?', [Settings, 'edit'])
      router.put('settings/:part', [Settings, 'update'])
      router
        .put('settings/images/:kind/framing', [Framings, 'update'])
        .where('kind', /^(phone_)?hero$/)

      router.resource('announcements', Announcements).except(['show', 'destroy'])
      router.resource('pages', Pages).except(['show', 'destroy'])
      router
        .resource('settings/fields', CustomFields)
        .as('custom_fields')
        .except(['show', 'destroy'])
      router.resource('questions', Questions).except(['show', 'destroy'])
      router.post('questions/usual', [UsualQuestions, 'store'])

      router.get(':list/:id/deletion', [ContentDeletions, 'create'])
      router.post(':list/:id/deletion', [ContentDeletions, 'store'])
      router
        .post(':list/:id/move', [ContentMoves, 'store'])
        .where('list', /^(custom_fields|pages|questions|sponsors)$/)
    })
    .where('id', numericId)
    .where('part', /^(general|look|seller|legal)$/)
    .where('list', /^(announcements|custom_fields|pages|questions|sponsors)$/)
    .use(staffArea('site'))
}
