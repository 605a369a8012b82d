import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { PACKED_COLOURS } from '#models/site/palette'
import { numericId } from '#start/routes/matchers'
import { publicPage, waitsItsTurn } from '#start/routes/stacks'

const { Announcements, Assets, Guides, Pages, Palettes, SiteImages, SponsorVisits } =
  controllers.site

router.get('/guide', [Guides, 'show']).use(publicPage({ lane: 'main' }))

router.get('/news', [Announcements, 'index']).use(publicPage({ parameters: ['page'] }))
router.get('/news/:id', [Announcements, 'show']).where('id', numericId).use(publicPage())

router
  .get('/pages/:slug', [Pages, 'show'])
  .where('slug', /^[a-z\d-]+$/)
  .use(publicPage())

router
  .get('/sponsors/:id/visit', [SponsorVisits, 'show'])
  .where('id', numericId)
  .use(waitsItsTurn('main'))

router.get('/brand/:colours/look.css', [Palettes, 'show']).where('colours', PACKED_COLOURS)
router
  .get('/brand/:digest/:width/image.webp', [SiteImages, 'show'])
  .where('digest', /^[\da-f]{16}$/)
  .where('width', numericId)
  .use(waitsItsTurn('main'))

router.get('/assets/:digest/:name', [Assets, 'show'])
