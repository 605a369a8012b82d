import { BaseTransformer } from '@adonisjs/core/transformers'
import type CatalogueEvent from '#queries/catalogue/catalogue_event'
import { publicId } from '#services/catalogue/documents'
import { isoInstant } from '#support/time/instants'
import * as listings from '#transformers/catalogue/listings'
import SessionTransformer from '#transformers/catalogue/session_transformer'
import TimelineItemTransformer from '#transformers/catalogue/timeline_item_transformer'

/**
 * The catalogue's answers have every field: what has no value is '', 0 or false, never null. Their
 * parts are built with `toObject`, since AdonisJS resolves `transform` at the top level only.
 */
export default class EventTransformer extends BaseTransformer<CatalogueEvent> {
  toObject(): object {
    const { fields, stamps } = this.resource
    return {
      id: publicId('event', fields.key),
      key: fields.key,
      type: fields.type,
      title: fields.title,
      subtitle: fields.subtitle ?? '',
      status: fields.status,
      officialUrl: fields.officialUrl ?? '',
      sourceCheckedAt: isoInstant(fields.sourceCheckedAt),
      organizerName: fields.organizerName ?? '',
      createdAt: isoInstant(stamps.createdAt),
      updatedAt: isoInstant(stamps.updatedAt),
    }
  }

  forCard(): object {
    const event = this.resource
    const { sessions } = event
    return {
      event: this.toObject(),
      classification: {
        projects: event.castOf('project').map(listings.project),
        groups: event.castOf('group').map(listings.group),
      },
      participants: { headline: event.headlines.map(listings.headline) },
      location: { venues: event.venues.map(listings.venue) },
      schedule: {
        firstStartAt: isoInstant(sessions.at(0)?.startAt),
        lastStartAt: isoInstant(sessions.at(-1)?.startAt),
        nextStartAt: isoInstant(event.nextSession?.startAt),
      },
      timeline: {
        eventPhase: event.phase,
        sessionPhase: event.sessionPhase,
        next: new TimelineItemTransformer(event.nextTimelineItem, event).toObject(),
      },
    }
  }

  forProfile(): object {
    const event = this.resource
    const sessions = event.sessions.map((it) => new SessionTransformer(it, event).toObject())
    return {
      card: this.forCard(),
      ticketTypes: event.ticketTypes.map(({ name, faceValue = 0, currency }) => ({
        name,
        faceValue,
        currency,
      })),
      schedule: { sessions },
    }
  }
}
