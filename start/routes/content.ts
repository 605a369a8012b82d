import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { middleware } from '#start/kernel'
import { numericId } from '#start/routes/matchers'

router.get('/guide', [controllers.Guides, 'show']).use(middleware.publicPage())

router
  .get('/news', [controllers.Announcements, 'index'])
  .use(middleware.publicPage({ parameters: ['page'] }))
router
  .get('/news/:id', [controllers.Announcements, 'show'])
  .where('id', numericId)
  .use(middleware.publicPage())

router
  .get('/brand/:colour/accent.css', [controllers.Accents, 'show'])
  .where('colour', /^[\da-f]{6}$/)
router
  .get('/brand/:digest/:width/image.webp', [controllers.SiteImages, 'show'])
  .where('digest', /^[\da-f]{16}$/)
  .where('width', numericId)
