import type {
  default as CatalogueEvent,
  Performer,
  Session,
  TimelineItem,
  Venue,
} from '#queries/catalogue/catalogue_event'
import type { Page } from '#queries/catalogue/cursors'
import type { AroundPage } from '#queries/catalogue/events_around'
import { publicId } from '#services/catalogue/documents'
import { isoInstant } from '#support/time/instants'

/* The API's payloads. Every field is always there: what has no value is '', 0 or false, never null. */

export function listPayload<T>(
  { items, meta }: Page<T>,
  cursor: string | undefined,
  payloadOf: (item: T) => object
): object {
  const { limit, nextCursor, hasMore } = meta
  return { data: items.map(payloadOf), meta: { limit, cursor: cursor ?? '', nextCursor, hasMore } }
}

export function aroundPayload({ anchorAt, before, current, after }: AroundPage): object {
  return {
    data: {
      before: before.items.map(cardPayload),
      current: current.map(cardPayload),
      after: after.items.map(cardPayload),
    },
    meta: { anchorAt: isoInstant(anchorAt), before: before.meta, after: after.meta },
  }
}

export function profilePayload(event: CatalogueEvent): object {
  return {
    card: cardPayload(event),
    ticketTypes: event.ticketTypes.map(({ name, faceValue = 0, currency }) => ({
      name,
      faceValue,
      currency,
    })),
    schedule: { sessions: event.sessions.map((session) => sessionPayload(event, session)) },
  }
}

export function cardPayload(event: CatalogueEvent): object {
  const { sessions } = event
  return {
    event: eventPayload(event),
    classification: {
      projects: event.castOf('project').map(projectPayload),
      groups: event.castOf('group').map(groupPayload),
    },
    participants: { headline: event.headlines.map(headlinePayload) },
    location: { venues: event.venues.map(venuePayload) },
    schedule: {
      firstStartAt: isoInstant(sessions.at(0)?.startAt),
      lastStartAt: isoInstant(sessions.at(-1)?.startAt),
      nextStartAt: isoInstant(event.nextSession?.startAt),
    },
    timeline: {
      eventPhase: event.phase,
      sessionPhase: event.sessionPhase,
      next: timelineItemPayload(event, event.nextTimelineItem),
    },
  }
}

export function eventPayload({ fields, stamps }: CatalogueEvent): object {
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

export function sessionProfilePayload(event: CatalogueEvent, session: Session): object {
  return {
    session: sessionPayload(event, session),
    schedule: { endAt: isoInstant(session.overAt) },
    location: { venue: venuePayload(session.venue) },
    participants: {
      headline: session.headlines.map(headlinePayload),
      casts: session.casts.map(({ person, project, group }) => ({
        person: { ...groupPayload(person), candidateId: person?.candidateId ?? 0 },
        project: projectPayload(project),
        group: groupPayload(group),
      })),
    },
  }
}

export function sessionPayload(event: CatalogueEvent, session: Session): object {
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

export function timelineItemPayload(event: CatalogueEvent, item?: TimelineItem): object {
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

function projectPayload(performer?: Performer): object {
  const { key = '', name = '', imageUrl = '' } = performer ?? {}
  return { id: performer ? `${performer.kind}:${key}` : '', key, name, imageUrl }
}

function groupPayload(performer?: Performer): object {
  return { ...projectPayload(performer), imageColor: performer?.imageColor ?? '' }
}

function headlinePayload({ key, name, kind, imageColor = '', imageUrl = '' }: Performer): object {
  return { key, name, kind, imageColor, imageUrl }
}

function venuePayload(venue?: Venue): object {
  const { key = '', name = '', area = '', city = '' } = venue ?? {}
  return { key, name, area, city }
}
