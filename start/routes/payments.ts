import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { middleware } from '#start/kernel'
import { numericId, uuid } from '#start/routes/matchers'
import { publicPage, readsBody, signedInPage, voterSession } from '#start/routes/stacks'

const { Invoices, LegalPages, Purchases, StripeWebhooks } = controllers.payments

router
  .group(() => {
    router.get('/candidates/:id/purchases/new', [Purchases, 'create']).where('id', numericId)
    router.post('/candidates/:id/purchases', [Purchases, 'store']).where('id', numericId)
    router.get('/me/purchases', [Purchases, 'index'])
    router.get('/me/purchases/:id', [Purchases, 'show']).where('id', uuid)
    router.get('/me/purchases/:id/invoice', [Invoices, 'show']).where('id', uuid)
  })
  .use(signedInPage())

// It changes nothing, and is a POST only to keep the addressee out of addresses and the database.
router
  .post('/me/purchases/:id/invoice', [Invoices, 'show'])
  .where('id', uuid)
  .as('invoices.addressed')
  .use([...voterSession(), middleware.siteFrame(), middleware.signedIn()])

router
  .get('/legal/:name', [LegalPages, 'show'])
  .where('name', /^(commerce|terms|privacy)$/)
  .use(publicPage({ lane: 'main' }))

router.post('/webhooks/stripe', [StripeWebhooks, 'store']).use(readsBody())
