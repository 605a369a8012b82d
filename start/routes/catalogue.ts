import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { KEY_PATTERN } from '#services/catalogue/documents'
import { publicData, publicPage, signedInPage } from '#start/routes/stacks'
import {
  aroundParameters,
  feedParameters,
  listParameters,
  pagingParameters,
} from '#validators/catalogue/parameters'

const { api, catalogue } = controllers

router
  .group(() => {
    router.get('events', [catalogue.Events, 'index']).as('index').use(publicPage(aroundParameters))
    router
      .get('events.ics', [catalogue.Calendars, 'index'])
      .as('feed')
      .use(publicData(feedParameters))
    router
      .get('event-ranking', [catalogue.Wishes, 'index'])
      .as('ranking')
      .use(publicPage(pagingParameters))
    router.get('events/:key', [catalogue.Events, 'show']).as('show').use(publicPage())
    router
      .get('events/:key/calendar.ics', [catalogue.Calendars, 'show'])
      .as('calendar')
      .use(publicData())
    router
      .group(() => {
        router.post('events/:key/wish', [catalogue.Wishes, 'store']).as('wish')
        router.delete('events/:key/wish', [catalogue.Wishes, 'destroy']).as('unwish')
      })
      .use(signedInPage())
  })
  .where('key', KEY_PATTERN)
  .as('events')

router
  .group(() => {
    router.get('events', [api.Events, 'index']).use(publicData(listParameters))
    router.get('events/:key', [api.Events, 'show']).use(publicData())
    router
      .get('events/:eventKey/sessions', [api.EventSessions, 'index'])
      .use(publicData(pagingParameters))
    router
      .get('events/:eventKey/sessions/:sessionKey/profile', [api.EventSessions, 'show'])
      .use(publicData())
    router
      .get('events/:eventKey/timeline-items', [api.TimelineItems, 'index'])
      .use(publicData(pagingParameters))
    router.get('event-cards', [api.EventCards, 'index']).use(publicData(aroundParameters))
    router.get('event-profiles/:eventKey', [api.EventProfiles, 'show']).use(publicData())
    router.get('event-ranking', [api.EventRankings, 'show']).use(publicData(pagingParameters))
    router.get('openapi.json', [api.References, 'show']).use(publicData())
  })
  .prefix('/api/v1')
  .where('key', KEY_PATTERN)
  .where('eventKey', KEY_PATTERN)
  .as('api')

router.get('/api/docs', [api.References, 'index']).as('api.reference').use(publicData())
