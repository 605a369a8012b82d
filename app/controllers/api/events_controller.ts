import type { HttpContext } from '@adonisjs/core/http'
import { findPublicEventOrFail } from '#queries/catalogue/event_details'
import { eventsByKey } from '#queries/catalogue/event_lists'
import EventTransformer from '#transformers/catalogue/event_transformer'
import { listMeta } from '#transformers/catalogue/list_meta'
import { listParameters } from '#validators/catalogue/parameters'

export default class EventsController {
  async index(ctx: HttpContext): Promise<object> {
    const request = await listParameters.read(ctx)
    const page = await eventsByKey(request)
    return ctx.serialize(EventTransformer.transform(page.items), listMeta(page, request))
  }

  async show({ params, serialize }: HttpContext): Promise<object> {
    return serialize(EventTransformer.transform(await findPublicEventOrFail(params.key)))
  }
}
