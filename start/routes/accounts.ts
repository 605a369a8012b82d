import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { middleware } from '#start/kernel'
import { nicknamesPerAccount, signInsPerAddress } from '#start/limiter'
import { personalPage, publicPage, readsBody, signedInPage } from '#start/routes/stacks'

const { accounts } = controllers

router
  .get('/login', [accounts.Sessions, 'create'])
  .as('login')
  .use(publicPage({ parameters: ['next', 'outcome'], lane: 'main' }))

router
  .group(() => {
    router.get('/', [accounts.Authorizations, 'create']).as('auth.start').use(signInsPerAddress)
    router.get('/callback', [accounts.Sessions, 'store']).as('auth.callback').use(personalPage())
  })
  .prefix('/auth/:provider')
  .use(middleware.offeredProvider())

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
  .use(signedInPage())

router
  .group(() => {
    router
      .post('/data-deletion', [accounts.DeletionRequests, 'store'])
      .as('deletion_requests.store')
    router.post('/deauthorize', [accounts.Deauthorizations, 'store']).as('deauthorizations.store')
  })
  .prefix('/webhooks/:provider')
  .use([middleware.offeredProvider(), ...readsBody()])

router
  .get('/data-deletion/:code', [accounts.DeletionRequests, 'show'])
  .where('code', /^[\da-f]{24}$/)
  .as('deletion_requests.show')
  .use(publicPage())
