import { BaseTransformer } from '@adonisjs/core/transformers'
import type { RankedEvent } from '#queries/catalogue/wishes'
import EventTransformer from '#transformers/catalogue/event_transformer'

export default class RankedEventTransformer extends BaseTransformer<RankedEvent> {
  toObject(): object {
    const { rank, wishes, event } = this.resource
    return { rank, wishes, card: EventTransformer.transform(event).useVariant('forCard') }
  }
}
