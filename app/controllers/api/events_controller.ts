import type { HttpContext } from '@adonisjs/core/http'
import { findPublicEventOrFail } from '#queries/catalogue/event_details'
import { eventsByKey } from '#queries/catalogue/event_lists'
import { eventPayload, listPayload } from '#transformers/catalogue/payloads'
import { listParameters } from '#validators/catalogue/parameters'

export default class EventsController {
  async index(ctx: HttpContext): Promise<object> {
    const request = await listParameters.read(ctx)
    return listPayload(await eventsByKey(request), request.cursor, eventPayload)
  }

  async show({ params }: HttpContext): Promise<object> {
    return { data: eventPayload(await findPublicEventOrFail(params.key)) }
  }
}
