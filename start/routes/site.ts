import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { middleware } from '#start/kernel'
import { numericId } from '#start/routes/matchers'

const { Accents, Announcements, Assets, Guides, SiteImages } = controllers.site

router.get('/guide', [Guides, 'show']).use(middleware.publicPage())

router.get('/news', [Announcements, 'index']).use(middleware.publicPage({ parameters: ['page'] }))
router.get('/news/:id', [Announcements, 'show']).where('id', numericId).use(middleware.publicPage())

router.get('/brand/:colour/accent.css', [Accents, 'show']).where('colour', /^[\da-f]{6}$/)
router
  .get('/brand/:digest/:width/image.webp', [SiteImages, 'show'])
  .where('digest', /^[\da-f]{16}$/)
  .where('width', numericId)

router.get('/assets/:digest/:name', [Assets, 'show'])
