import type { HttpContext } from '@adonisjs/core/http'
import { renderEventPage } from '#controllers/catalogue/event_page'
import type { Page } from '#queries/catalogue/cursors'
import { findPublicEventOrFail } from '#queries/catalogue/event_details'
import { unscheduledEvents } from '#queries/catalogue/event_lists'
import EventsAround from '#queries/catalogue/events_around'
import { filterChoices } from '#queries/catalogue/filter_choices'
import { EVENT_TYPES } from '#services/catalogue/documents'
import { now } from '#support/time/clock'
import { timeOf } from '#support/time/instants'
import { aroundParameters } from '#validators/catalogue/parameters'

const UNSCHEDULED_SHOWN = 100

export default class EventsController {
  async index(ctx: HttpContext): Promise<string> {
    const request = await aroundParameters.read(ctx)
    const { limit, cursor, direction = 'around', anchorAt: asked, ...filters } = request
    const isFirstPage = direction === 'around' && !cursor
    const { anchorAt, before, current, after } = await new EventsAround({
      ...request,
      anchorAt: asked ?? (cursor ? undefined : +now().startOf('day')),
    }).page()

    const day = timeOf(anchorAt)
    const pathWith = (qs: object) => ctx.pathTo('events.index', {}, { qs: { ...filters, ...qs } })
    const nextPath = ({ meta }: Page<unknown>) =>
      meta.hasMore && pathWith({ cursor: meta.nextCursor })
    const coming = [...current, ...after.items]
    // The past stays behind a link, unless there is nothing else to show.
    const showsPast = !isFirstPage || coming.length === 0

    return ctx.view.render('pages/events/index', {
      filters,
      day,
      isFirstPage,
      isToday: day.hasSame(now(), 'day'),
      types: EVENT_TYPES,
      choices: await filterChoices(),
      past: showsPast ? before.items.toReversed() : [],
      coming,
      unscheduled: isFirstPage ? await unscheduledEvents(filters, UNSCHEDULED_SHOWN) : [],
      earlierPath: showsPast
        ? nextPath(before)
        : before.items.length > 0 && pathWith({ direction: 'before', anchorAt: day.toISO() }),
      laterPath: nextPath(after),
      todayPath: pathWith({}),
      feedPath: ctx.pathTo('events.feed', {}, { qs: filters }),
    })
  }

  async show(ctx: HttpContext): Promise<string> {
    return renderEventPage(ctx, await findPublicEventOrFail(ctx.params.key))
  }
}
