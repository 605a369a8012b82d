import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { numericId } from '#start/routes/matchers'
import { publicPage } from '#start/routes/stacks'

const { Accents, Announcements, Assets, Guides, SiteImages } = controllers.site

router.get('/guide', [Guides, 'show']).use(publicPage())

router.get('/news', [Announcements, 'index']).use(publicPage({ parameters: ['page'] }))
router.get('/news/:id', [Announcements, 'show']).where('id', numericId).use(publicPage())

router.get('/brand/:colour/accent.css', [Accents, 'show']).where('colour', /^[\da-f]{6}$/)
router
  .get('/brand/:digest/:width/image.webp', [SiteImages, 'show'])
  .where('digest', /^[\da-f]{16}$/)
  .where('width', numericId)

router.get('/assets/:digest/:name', [Assets, 'show'])
