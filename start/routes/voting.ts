import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import voteLimit from '#middleware/vote_limit_middleware'
import { middleware } from '#start/kernel'
import { numericId } from '#start/routes/matchers'

router
  .group(() => {
    router.get('/', [controllers.Home, 'show']).as('home')
    router.get('/ranking', [controllers.Rankings, 'show']).as('rankings.show')
    router.get('/candidates/:id', [controllers.Candidates, 'show'])
    router.get('/periods', [controllers.Periods, 'index'])
    router.get('/periods/:id', [controllers.Rankings, 'show']).as('periods.show')
  })
  .where('id', numericId)
  .use(middleware.publicPage())

router
  .post('/candidates/:id/votes', [controllers.FreeVotes, 'store'])
  .where('id', numericId)
  .use([middleware.voterSession(), middleware.signedIn(), voteLimit])

router
  .get('/api/v1/ranking', [controllers.api.Rankings, 'show'])
  .as('api.ranking')
  .use(middleware.publicData())
