import type { HttpContext } from '@adonisjs/core/http'
import { eventRanking } from '#queries/catalogue/wishes'
import { cardPayload, listPayload } from '#transformers/catalogue/payloads'
import { pagingParameters } from '#validators/catalogue/parameters'

export default class EventRankingsController {
  async show(ctx: HttpContext): Promise<object> {
    const request = await pagingParameters.read(ctx)
    return listPayload(await eventRanking(request), request.cursor, ({ rank, wishes, event }) => ({
      rank,
      wishes,
      card: cardPayload(event),
    }))
  }
}
