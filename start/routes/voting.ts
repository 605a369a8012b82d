import type { HttpContext } from '@adonisjs/core/http'
import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { middleware } from '#start/kernel'
import { votesPerAccount } from '#start/limiter'
import { numericId } from '#start/routes/matchers'
import { publicData, publicPage, voterSession } from '#start/routes/stacks'
import type { LaneName } from '#support/http/lanes'

/** The list that every reader meets first is shared. A search or a later page is her own. */
function laneOfList({ request }: HttpContext): LaneName {
  const { q, page, first } = request.qs()
  return q || page || first ? 'costly' : 'main'
}

router
  .group(() => {
    router.get('/', [controllers.Home, 'show']).as('home')
    router.get('/ranking', [controllers.Rankings, 'show']).as('rankings.show')
    router.get('/periods/:id', [controllers.Rankings, 'show']).as('periods.show')
  })
  .where('id', numericId)
  .use(publicPage({ parameters: ['q', 'division', 'page', 'first'], lane: laneOfList }))

router
  .group(() => {
    router.get('/periods', [controllers.Periods, 'index'])
    router.get('/periods/:id/result', [controllers.scoring.Results, 'show'])
  })
  .where('id', numericId)
  .use(publicPage({ lane: 'main' }))

router
  .get('/candidates/:id', [controllers.Candidates, 'show'])
  .where('id', numericId)
  .use([middleware.videoPlayers(), ...publicPage({ lane: 'main' })])

// A vote knows its own repeat by its receipt, which spares it two writes.
router
  .post('/candidates/:id/votes', [controllers.FreeVotes, 'store'])
  .where('id', numericId)
  .use([...voterSession(), middleware.signedIn(), votesPerAccount])

router
  .get('/candidates/:id/supporters', [controllers.Supporters, 'index'])
  .where('id', numericId)
  .use(publicPage({ parameters: ['page'] }))

router
  .get('/api/v1/ranking', [controllers.api.Rankings, 'show'])
  .as('api.ranking')
  .use(publicData({ lane: 'main' }))

router
  .get('/api/v1/periods/:id/result', [controllers.api.Results, 'show'])
  .where('id', numericId)
  .as('api.result')
  .use(publicData())
