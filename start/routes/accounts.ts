import router from '@adonisjs/core/services/router'
import limiter from '@adonisjs/limiter/services/main'
import { controllers } from '#generated/controllers'
import { middleware } from '#start/kernel'

const { accounts } = controllers

const { offeredProvider } = router.named({
  offeredProvider: () => import('#middleware/offered_provider_middleware'),
})

// Loose, since a carrier puts thousands of phones behind one address. Counted in memory, so that
// no address reaches the database.
const signInsPerAddress = limiter.define('sign_in', () =>
  limiter.allowRequests(3000).every('1 minute').store('memory')
)

const nicknamesPerAccount = limiter.define('nickname', ({ auth }) =>
  limiter.allowRequests(20).every('1 hour').usingKey(auth.getUserOrFail().id).store('memory')
)

router
  .get('/login', [accounts.Sessions, 'create'])
  .as('login')
  .use(middleware.publicPage({ parameters: ['next', 'outcome'] }))

router
  .group(() => {
    router.get('/', [accounts.Authorizations, 'create']).as('auth.start')
    router
      .get('/callback', [accounts.Sessions, 'store'])
      .as('auth.callback')
      .use(middleware.voterSession())
  })
  .prefix('/auth/:provider')
  .use([offeredProvider(), signInsPerAddress])

router
  .group(() => {
    router.get('/me', [accounts.MyPage, 'show']).as('me.show')
    router
      .post('/me/nickname', [accounts.Nicknames, 'update'])
      .as('me.nickname.update')
      .use(nicknamesPerAccount)
    router.get('/me/deletion', [accounts.Deletions, 'create']).as('me.deletion.create')
    router.post('/me/deletion', [accounts.Deletions, 'store']).as('me.deletion.store')
    router.post('/logout', [accounts.Sessions, 'destroy']).as('logout')
  })
  .use([middleware.voterSession(), middleware.signedIn()])

router
  .group(() => {
    router
      .post('/data-deletion', [accounts.DeletionRequests, 'store'])
      .as('deletion_requests.store')
    router.post('/deauthorize', [accounts.Deauthorizations, 'store']).as('deauthorizations.store')
  })
  .prefix('/webhooks/:provider')
  .use([offeredProvider(), middleware.bodyParser()])

router
  .get('/data-deletion/:code', [accounts.DeletionRequests, 'show'])
  .where('code', /^[\da-f]{24}$/)
  .as('deletion_requests.show')
  .use(middleware.publicPage())
