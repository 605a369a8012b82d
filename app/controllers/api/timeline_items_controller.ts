import type { HttpContext } from '@adonisjs/core/http'
import { pageOfSorted } from '#queries/catalogue/cursors'
import { findPublicEventOrFail } from '#queries/catalogue/event_details'
import { listMeta } from '#transformers/catalogue/list_meta'
import TimelineItemTransformer from '#transformers/catalogue/timeline_item_transformer'
import { pagingParameters } from '#validators/catalogue/parameters'

export default class TimelineItemsController {
  async index(ctx: HttpContext): Promise<object> {
    const request = await pagingParameters.read(ctx)
    const event = await findPublicEventOrFail(ctx.params.eventKey)
    const page = pageOfSorted(
      `${event.key}/timeline`,
      event.timeline,
      ({ startsAt, displayOrder, key }) => [startsAt, displayOrder, key],
      request
    )
    const items = TimelineItemTransformer.transform(page.items, event)
    return ctx.serialize(items, listMeta(page, request))
  }
}
