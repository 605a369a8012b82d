import { BaseTransformer } from '@adonisjs/core/transformers'
import type { default as CatalogueEvent, TimelineItem } from '#queries/catalogue/catalogue_event'
import { publicId } from '#services/catalogue/documents'
import { isoInstant } from '#support/time/instants'

export default class TimelineItemTransformer extends BaseTransformer<TimelineItem | undefined> {
  constructor(
    item: TimelineItem | undefined,
    private event: CatalogueEvent
  ) {
    super(item)
  }

  toObject(): object {
    const { event, resource: item } = this
    return {
      id: item ? publicId('event_timeline', event.key, item.key) : '',
      key: item?.key ?? '',
      eventKey: item ? event.key : '',
      title: item?.title ?? '',
      description: item?.description ?? '',
      startsAt: isoInstant(item?.startsAt),
      endsAt: isoInstant(item?.endsAt),
      allDay: item?.allDay ?? false,
      sourceUrl: item?.sourceUrl ?? '',
      displayOrder: item?.displayOrder ?? 0,
      createdAt: isoInstant(item?.createdAt),
      updatedAt: isoInstant(item?.updatedAt),
    }
  }
}
