import type { HttpContext } from '@adonisjs/core/http'
import { eventRanking } from '#queries/catalogue/wishes'
import { listMeta } from '#transformers/catalogue/list_meta'
import RankedEventTransformer from '#transformers/catalogue/ranked_event_transformer'
import { pagingParameters } from '#validators/catalogue/parameters'

export default class EventRankingsController {
  async show(ctx: HttpContext): Promise<object> {
    const request = await pagingParameters.read(ctx)
    const page = await eventRanking(request)
    return ctx.serialize(RankedEventTransformer.transform(page.items), listMeta(page, request))
  }
}
