import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { middleware } from '#start/kernel'
import { waitsItsTurn } from '#start/routes/stacks'

router
  .get('/stage/:token', [controllers.stage.Screens, 'show'])
  .where('token', /^[\w-]+$/)
  .use([middleware.secretAddress(), waitsItsTurn('main'), middleware.siteFrame()])
