import type { HttpContext } from '@adonisjs/core/http'
import NotFoundException from '#exceptions/not_found_exception'
import { pageOfSorted } from '#queries/catalogue/cursors'
import { findPublicEventOrFail } from '#queries/catalogue/event_details'
import { listMeta } from '#transformers/catalogue/list_meta'
import SessionTransformer from '#transformers/catalogue/session_transformer'
import { pagingParameters } from '#validators/catalogue/parameters'

export default class EventSessionsController {
  async index(ctx: HttpContext): Promise<object> {
    const request = await pagingParameters.read(ctx)
    const event = await findPublicEventOrFail(ctx.params.eventKey)
    const page = pageOfSorted(
      `${event.key}/sessions`,
      event.sessions,
      ({ startAt, key }) => [startAt, key],
      request
    )
    return ctx.serialize(SessionTransformer.transform(page.items, event), listMeta(page, request))
  }

  async show({ params, serialize }: HttpContext): Promise<object> {
    const event = await findPublicEventOrFail(params.eventKey)
    const session = event.sessions.find(({ key }) => key === params.sessionKey)
    if (!session) throw new NotFoundException()
    return serialize(SessionTransformer.transform(session, event).useVariant('forProfile'))
  }
}
