import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { middleware } from '#start/kernel'
import { readsBody, waitsItsTurn } from '#start/routes/stacks'

const { Cards, Marks, States, Submissions } = controllers.judging

/** The link is all her authority. With no cookie to ride on, there is no request to forge. */
router
  .group(() => {
    router.get('/', [Cards, 'show']).as('card')
    router.get('state', [States, 'show']).as('state')
    router.post('scores', [Marks, 'store']).as('score')
    router.post('submission', [Submissions, 'store']).as('submit')
  })
  .prefix('/judge/:token')
  .where('token', /^[\w-]+$/)
  .as('judging')
  .use([
    middleware.secretAddress(),
    waitsItsTurn('main'),
    middleware.siteFrame(),
    middleware.judgeLink(),
    ...readsBody(),
  ])
