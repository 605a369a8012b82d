import type {
  default as CatalogueEvent,
  Performer,
  Venue,
} from '#queries/catalogue/catalogue_event'
import { isoInstant } from '#support/time/instants'

/** The event in schema.org's terms, as JSON that is safe inside a script element. */
export function structuredData(event: CatalogueEvent, url: string): string {
  const { fields, span, allSessions } = event
  const isOnline = fields.type === 'broadcast' && event.venues.length === 0
  const shared = {
    '@type': 'Event',
    'url': url,
    'eventStatus': status(event.isCancelled),
    'eventAttendanceMode': `https://schema.org/${isOnline ? 'Online' : 'Offline'}EventAttendanceMode`,
  }
  const online = { '@type': 'VirtualLocation', 'url': fields.officialUrl ?? url }
  const performers = [...event.headlines, ...event.castOf('group'), ...event.castOf('person')]

  const data = {
    '@context': 'https://schema.org',
    ...shared,
    'name': fields.title,
    'description': fields.subtitle,
    'sameAs': fields.officialUrl,
    'startDate': span && isoInstant(span.startsAt),
    'endDate': span && isoInstant(span.endsAt),
    'location': isOnline ? [online] : event.venues.map(place),
    'organizer': fields.organizerName && { '@type': 'Organization', 'name': fields.organizerName },
    'performer': [...new Map(performers.map((it) => [it.name, performer(it)])).values()],
    'offers': event.ticketTypes.map(({ name, faceValue, currency }) => ({
      '@type': 'Offer',
      'name': name,
      'price': faceValue,
      'priceCurrency': currency,
    })),
    'subEvent': allSessions.map((session) => ({
      ...shared,
      eventStatus: status(event.isCancelled || session.cancelled),
      name: [fields.title, session.name].filter(Boolean).join(' '),
      doorTime: session.openAt && isoInstant(session.openAt),
      startDate: isoInstant(session.startAt),
      endDate: session.endAt && isoInstant(session.endAt),
      location: isOnline ? online : session.venue && place(session.venue),
    })),
  }
  return JSON.stringify(data).replaceAll('<', '\\u003c')
}

function status(isCancelled = false): string {
  return `https://schema.org/Event${isCancelled ? 'Cancelled' : 'Scheduled'}`
}

function place({ name, area, city }: Venue): object {
  const address = { '@type': 'PostalAddress', 'streetAddress': area, 'addressLocality': city }
  return { '@type': 'Place', name, 'address': area || city ? address : undefined }
}

function performer({ kind, name }: Performer): object {
  return { '@type': kind === 'person' ? 'Person' : 'PerformingGroup', name }
}
