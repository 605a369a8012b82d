import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { middleware } from '#start/kernel'

router
  .get('/stage/:token', [controllers.stage.Screens, 'show'])
  .where('token', /^[\w-]+$/)
  .use([middleware.secretAddress(), middleware.siteFrame()])
