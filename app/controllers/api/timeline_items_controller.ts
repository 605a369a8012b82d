import type { HttpContext } from '@adonisjs/core/http'
import { pageOfSorted } from '#queries/catalogue/cursors'
import { findPublicEventOrFail } from '#queries/catalogue/event_details'
import { listPayload, timelineItemPayload } from '#transformers/catalogue/payloads'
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
    return listPayload(page, request.cursor, (item) => timelineItemPayload(event, item))
  }
}
