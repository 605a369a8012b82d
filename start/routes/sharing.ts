import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { middleware } from '#start/kernel'
import { numericId } from '#start/routes/matchers'
import { publicData, waitsItsTurn } from '#start/routes/stacks'

const { CandidateEmbeds, Cards, KitImages, Kits, Oembeds, RankingEmbeds } = controllers.sharing
const { Reminders, Robots, Sitemaps } = controllers.sharing

const digest = /^[\da-f]{16}$/

router
  .group(() => {
    router.get('candidates/:id/:digest/card.jpg', [Cards, 'show']).as('cards.candidate')
    router.get('periods/:id/:digest/:name', [Cards, 'show']).as('cards.period')
  })
  .prefix('/share')
  .where('id', numericId)
  .where('digest', digest)
  .where('name', /^(home|ranking)\.jpg$/)
  .use(waitsItsTurn())

router
  .group(() => {
    router.get('/', [Kits, 'show']).use(middleware.siteFrame())
    router.get(':digest/:name', [KitImages, 'show'])
  })
  .prefix('/kit/:token')
  .where('digest', digest)
  .where('name', /^(story|square|flyer)\.jpg$/)
  .use([middleware.secretAddress(), waitsItsTurn()])

// These two are the only pages that another site may frame.
router
  .group(() => {
    router.get('ranking', [RankingEmbeds, 'show'])
    router.get('candidates/:id', [CandidateEmbeds, 'show']).where('id', numericId)
  })
  .prefix('/embed')
  .use([
    middleware.frameable(),
    ...publicData({ lane: ({ params }) => (params.id ? 'costly' : 'main') }),
    middleware.siteFrame(),
  ])

router
  .get('/oembed', [Oembeds, 'show'])
  .use(publicData({ parameters: ['url', 'format', 'maxwidth', 'maxheight'] }))

router
  .group(() => {
    router.get('/candidates/:id/reminder.ics', [Reminders, 'show']).where('id', numericId)
    router.get('/sitemap.xml', [Sitemaps, 'show'])
    router.get('/robots.txt', [Robots, 'show'])
  })
  .use(publicData())
