import type { HttpContext } from '@adonisjs/core/http'
import EventsAround from '#queries/catalogue/events_around'
import { aroundPayload } from '#transformers/catalogue/payloads'
import { aroundParameters } from '#validators/catalogue/parameters'

export default class EventCardsController {
  async index(ctx: HttpContext): Promise<object> {
    return aroundPayload(await new EventsAround(await aroundParameters.read(ctx)).page())
  }
}
