import type { HttpContext } from '@adonisjs/core/http'
import { findPublicEventOrFail } from '#queries/catalogue/event_details'
import { profilePayload } from '#transformers/catalogue/payloads'

export default class EventProfilesController {
  async show({ params }: HttpContext): Promise<object> {
    return { data: profilePayload(await findPublicEventOrFail(params.eventKey)) }
  }
}
