import type { HttpContext } from '@adonisjs/core/http'
import type CatalogueEvent from '#queries/catalogue/catalogue_event'
import EventsAround from '#queries/catalogue/events_around'
import { isoInstant } from '#support/time/instants'
import EventTransformer from '#transformers/catalogue/event_transformer'
import { aroundParameters } from '#validators/catalogue/parameters'

const cards = (events: CatalogueEvent[]): object =>
  EventTransformer.transform(events).useVariant('forCard')

export default class EventCardsController {
  async index(ctx: HttpContext): Promise<object> {
    const request = await aroundParameters.read(ctx)
    const { anchorAt, before, current, after } = await new EventsAround(request).page()
    return ctx.serialize(
      { before: cards(before.items), current: cards(current), after: cards(after.items) },
      { anchorAt: isoInstant(anchorAt), before: before.meta, after: after.meta }
    )
  }
}
