import type { HttpContext } from '@adonisjs/core/http'
import { appUrl } from '#config/app'
import type CatalogueEvent from '#queries/catalogue/catalogue_event'
import { eventsNear } from '#queries/catalogue/featured_events'
import { wishesFor } from '#queries/catalogue/wishes'
import { structuredData } from '#transformers/catalogue/structured_data'

/** An event's own page, for the public or as a preview for staff. */
export async function renderEventPage(
  ctx: HttpContext,
  event: CatalogueEvent,
  { isPreview = false } = {}
): Promise<string> {
  const url = appUrl + ctx.pathTo('events.show', { key: event.key })
  const voter = isPreview ? undefined : ctx.auth.user
  const wishes = await wishesFor(event.key, voter?.id)
  const cameToWish = voter && ctx.request.input('wish') === '1'
  return ctx.view.render('pages/events/show', {
    event,
    isPreview,
    nearby: await eventsNear(event),
    wishes,
    awaitsWish: cameToWish && event.takesWishes && !wishes.isHers,
    structuredData: structuredData(event, url),
  })
}
