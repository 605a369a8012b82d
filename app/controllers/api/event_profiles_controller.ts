import type { HttpContext } from '@adonisjs/core/http'
import { findPublicEventOrFail } from '#queries/catalogue/event_details'
import EventTransformer from '#transformers/catalogue/event_transformer'

export default class EventProfilesController {
  async show({ params, serialize }: HttpContext): Promise<object> {
    const event = await findPublicEventOrFail(params.eventKey)
    return serialize(EventTransformer.transform(event).useVariant('forProfile'))
  }
}
