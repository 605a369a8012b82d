import { BaseTransformer } from '@adonisjs/core/transformers'
import type { default as CatalogueEvent, Session } from '#queries/catalogue/catalogue_event'
import { publicId } from '#services/catalogue/documents'
import { isoInstant } from '#support/time/instants'
import * as listings from '#transformers/catalogue/listings'

export default class SessionTransformer extends BaseTransformer<Session> {
  constructor(
    session: Session,
    private event: CatalogueEvent
  ) {
    super(session)
  }

  toObject(): object {
    const { event, resource: session } = this
    return {
      id: publicId('event_session', event.key, session.key),
      key: session.key,
      eventKey: event.key,
      name: session.name ?? '',
      openAt: isoInstant(session.openAt),
      startAt: isoInstant(session.startAt),
      createdAt: isoInstant(session.createdAt),
      updatedAt: isoInstant(session.updatedAt),
    }
  }

  forProfile(): object {
    const session = this.resource
    return {
      session: this.toObject(),
      schedule: { endAt: isoInstant(session.overAt) },
      location: { venue: listings.venue(session.venue) },
      participants: {
        headline: session.headlines.map(listings.headline),
        casts: session.casts.map(({ person, project, group }) => ({
          person: { ...listings.group(person), candidateId: person?.candidateId ?? 0 },
          project: listings.project(project),
          group: listings.group(group),
        })),
      },
    }
  }
}
