import { setImmediate } from 'node:timers/promises'
import { DateTime } from 'luxon'
import ical, { ICalEventStatus, ICalEventTransparency, type ICalEventData } from 'ical-generator'
import type { I18n } from '@adonisjs/i18n'
import type {
  default as CatalogueEvent,
  Session,
  TimelineItem,
} from '#queries/catalogue/catalogue_event'
import { publicId } from '#services/catalogue/documents'
import { formatsFor } from '#support/language/formats'
import { timeOf, type Instant } from '#support/time/instants'

type Options = {
  name: string
  /** Sets this site's entries apart from another's, and outlives a change of address. */
  installationId: string
  i18n: I18n
  urlOf: (event: CatalogueEvent) => string
}

/** Hundreds take long enough to hold up votes, so others are answered between batches. */
const EVENTS_AT_ONCE = 10

/** An iCalendar file with one entry for each session and each timeline item. */
export default class Calendar {
  constructor(private options: Options) {}

  async of(events: CatalogueEvent[]): Promise<string> {
    const empty = this.#fileOf([])
    const entriesAt = empty.lastIndexOf('END:VCALENDAR')
    const [head, tail] = [empty.slice(0, entriesAt), empty.slice(entriesAt)]

    let entries = ''
    for (let from = 0; from < events.length; from += EVENTS_AT_ONCE) {
      await setImmediate()
      entries += this.#fileOf(events.slice(from, from + EVENTS_AT_ONCE)).slice(
        head.length,
        -tail.length
      )
    }
    return head + entries + tail
  }

  #fileOf(events: CatalogueEvent[]): string {
    const entries = events.flatMap((event) => [
      ...event.allSessions.map((session) => this.#sessionEntry(event, session)),
      ...event.timeline.map((item) => this.#itemEntry(event, item)),
    ])
    const { name } = this.options
    return `${ical({ name, prodId: '//Tiara//Events//EN', ttl: 3600, events: entries })}\r\n`
  }

  #sessionEntry(event: CatalogueEvent, session: Session): ICalEventData {
    const { i18n } = this.options
    const { name, openAt, venue } = session
    const doors =
      openAt && `${i18n.t('catalogue.doors')} ${formatsFor(i18n.locale).time(timeOf(openAt))}`
    return {
      ...this.#entry(event, 'event_session', session, joined(' ', event.fields.title, name)),
      description: joined('\n', event.fields.subtitle, doors, this.options.urlOf(event)),
      location: venue && joined(', ', venue.name, venue.area, venue.city),
      start: new Date(session.startAt),
      end: new Date(session.overAt),
    }
  }

  #itemEntry(event: CatalogueEvent, item: TimelineItem): ICalEventData {
    const { allDay, startsAt, overAt } = item
    const written = (time: Instant) => (allDay ? dayOf(time) : new Date(time))
    return {
      ...this.#entry(event, 'event_timeline', item, `${item.title} | ${event.fields.title}`),
      description: joined('\n', item.description, item.sourceUrl, this.options.urlOf(event)),
      transparency: ICalEventTransparency.TRANSPARENT,
      allDay,
      start: written(startsAt),
      end: overAt > startsAt ? written(overAt) : null,
    }
  }

  #entry(
    event: CatalogueEvent,
    kind: string,
    part: Session | TimelineItem,
    summary: string
  ): Partial<ICalEventData> {
    const isCancelled = event.isCancelled || ('cancelled' in part && part.cancelled)
    const mark = isCancelled && `[${this.options.i18n.t('catalogue.statuses.cancelled')}]`
    return {
      // A program need not show the status, so the title says it too.
      summary: joined(' ', mark, summary),
      id: `${publicId(kind, event.key, part.key)}@${this.options.installationId}`,
      sequence: event.stamps.revision + part.revision,
      // Not the present, so that an unchanged feed keeps its ETag.
      stamp: new Date(Math.max(event.stamps.updatedAt, part.updatedAt)),
      status: isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      url: this.options.urlOf(event),
    }
  }
}

/** ical-generator writes the UTC date of an all-day time, so it is given the contest day in UTC. */
function dayOf(time: Instant): Date {
  return DateTime.fromISO(timeOf(time).toISODate()!, { zone: 'utc' }).toJSDate()
}

function joined(separator: string, ...parts: unknown[]): string {
  return parts.filter(Boolean).join(separator)
}
