import type { HttpContext } from '@adonisjs/core/http'
import { renderEventPage } from '#controllers/catalogue/event_page'
import type { Session } from '#queries/catalogue/catalogue_event'
import type { Page } from '#queries/catalogue/cursors'
import { findPublicEventOrFail } from '#queries/catalogue/event_details'
import { isAtPlace } from '#queries/catalogue/event_filters'
import { unscheduledEvents } from '#queries/catalogue/event_lists'
import EventsAround from '#queries/catalogue/events_around'
import { byFeaturedDate } from '#queries/catalogue/featured_events'
import { filterChoices } from '#queries/catalogue/filter_choices'
import { EVENT_TYPES } from '#services/catalogue/documents'
import { now } from '#support/time/clock'
import { timeOf } from '#support/time/instants'
import { aroundParameters, CARDS_LIMIT } from '#validators/catalogue/parameters'

const UNSCHEDULED_SHOWN = 100

export default class EventsController {
  async index(ctx: HttpContext): Promise<string> {
    const request = await aroundParameters.read(ctx)
    const { limit, cursor, direction, anchorAt: asked, ...filters } = request
    const list = new EventsAround({
      ...request,
      anchorAt: asked ?? (cursor ? undefined : +now().startOf('day')),
    })
    const { anchorAt, before, current, after } = await list.page()
    const isFirstPage = list.direction === 'around'

    const day = timeOf(anchorAt)
    const isRelevant = ({ overAt, venue }: Session) =>
      overAt > anchorAt && isAtPlace(venue, filters)
    const coming = [...current, ...after.items].map((event) => event.featuring(isRelevant))
    // The past stays behind a link, unless there is nothing else to show.
    const showsPast = !isFirstPage || coming.length === 0

    const kept = limit === CARDS_LIMIT ? filters : { ...filters, limit }
    const pathWith = (qs: object) => ctx.pathTo('events.index', {}, { qs: { ...kept, ...qs } })
    const nextPath = ({ meta }: Page<unknown>) =>
      meta.hasMore && pathWith({ cursor: meta.nextCursor })
    const startPath = pathWith({ anchorAt: day.toISO() })
    const pastPath = pathWith({ direction: 'before', anchorAt: day.toISO() })
    const previous = await list.previousCursor()
    const firstOfSide = cursor && list.direction === 'before' ? pastPath : startPath

    return ctx.view.render('pages/events/index', {
      filters,
      day,
      direction: list.direction,
      isFirstPage,
      isToday: day.hasSame(now(), 'day'),
      types: EVENT_TYPES,
      choices: await filterChoices(),
      past: showsPast ? before.items.toReversed() : [],
      coming: byFeaturedDate(coming),
      unscheduled: isFirstPage ? await unscheduledEvents(filters, UNSCHEDULED_SHOWN) : [],
      earlierPath: showsPast ? nextPath(before) : before.items.length > 0 && pastPath,
      laterPath: nextPath(after),
      backPath: previous ? pathWith({ cursor: previous }) : firstOfSide,
      todayPath: pathWith({}),
      feedPath: ctx.pathTo('events.feed', {}, { qs: filters }),
    })
  }

  async show(ctx: HttpContext): Promise<string> {
    return renderEventPage(ctx, await findPublicEventOrFail(ctx.params.key))
  }
}
