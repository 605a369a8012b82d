import type {
  EventDocument,
  EventFields,
  PerformerKind,
  SessionDocument,
  TicketType,
  TimelineItemDocument,
} from '#services/catalogue/documents'
import { LONGEST_WAIT, PERFORMER_KINDS } from '#services/catalogue/documents'
import { now } from '#support/time/clock'
import { timeOf, type Instant } from '#support/time/instants'

export const EVENT_PHASES = ['unscheduled', 'upcoming', 'ongoing', 'ended', 'cancelled'] as const

export const SESSION_PHASES = [
  'none',
  'pre_live',
  'doors_open',
  'live',
  'between_sessions',
  'post_live',
] as const

const DAY = 24 * 60 * 60 * 1000

export type Venue = { key: string; name: string; area?: string; city?: string }

export type Performer = {
  kind: PerformerKind
  key: string
  name: string
  /** Her candidate's. */
  nameEn?: string
  imageColor?: string
  imageUrl?: string
  /** Only while the public can open her page. */
  candidateId?: number
}

type Cast = Partial<Record<PerformerKind, Performer>>

export type Stamps = { revision: number; createdAt: Instant; updatedAt: Instant }

/** `overAt` is the first instant after a session or an item, whether or not it names an end. */
type Stored = Stamps & { overAt: Instant }

export type Session = Omit<SessionDocument, 'venueKey' | 'headlines' | 'casts'> &
  Stored & { venue?: Venue; headlines: Performer[]; casts: Cast[] }

export type TimelineItem = TimelineItemDocument & Stored

export type EventDetails = {
  fields: EventFields
  stamps: Stamps
  span?: { startsAt: Instant; endsAt: Instant }
  ticketTypes: TicketType[]
  /** Cancelled ones too. By start, then key. */
  allSessions: Session[]
  /** By start, then display order, then key. */
  timeline: TimelineItem[]
}

/** An event with all its parts, as it stands at one moment. `EventWriter` changes events. */
export default class CatalogueEvent {
  declare readonly fields: EventDetails['fields']
  declare readonly stamps: EventDetails['stamps']
  declare readonly span: EventDetails['span']
  declare readonly ticketTypes: EventDetails['ticketTypes']
  declare readonly allSessions: EventDetails['allSessions']
  declare readonly timeline: EventDetails['timeline']

  /** Those that are not cancelled. Only they give the event its dates, places and phases. */
  readonly sessions: Session[]

  /** The session that pages lead with: the one that is on, or else the next. */
  featured?: Session

  /** For templates, which hold no imports. */
  readonly timeOf = timeOf

  constructor(
    details: EventDetails,
    readonly asOf: Instant = now().toMillis()
  ) {
    Object.assign(this, details)
    this.sessions = this.allSessions.filter(({ cancelled }) => !cancelled)
    this.featured = this.remainingSessions[0]
  }

  get key(): string {
    return this.fields.key
  }

  get isPublic(): boolean {
    return this.fields.status !== 'draft'
  }

  get isCancelled(): boolean {
    return this.fields.status === 'cancelled' || Boolean(this.fields.wasCancelled)
  }

  get takesWishes(): boolean {
    return this.fields.status === 'published' && this.phase !== 'ended'
  }

  get phase(): (typeof EVENT_PHASES)[number] {
    if (this.isCancelled) return 'cancelled'
    if (!this.span) return this.nextTimelineItem ? 'upcoming' : 'unscheduled'
    if (this.asOf < this.span.startsAt) return 'upcoming'
    return this.asOf < this.span.endsAt ? 'ongoing' : 'ended'
  }

  get sessionPhase(): (typeof SESSION_PHASES)[number] {
    const phases = new Set(this.sessions.map((session) => this.phaseOf(session)))
    if (phases.has('live')) return 'live'
    if (phases.has('doors_open')) return 'doors_open'
    if (phases.size > 1) return 'between_sessions'
    return [...phases][0] ?? 'none'
  }

  /** What pages say of it. Unlike in `phase`, a tour is not on between its dates. */
  get standing(): 'cancelled' | 'unscheduled' | ReturnType<CatalogueEvent['phaseOf']> {
    if (this.isCancelled) return 'cancelled'
    if (!this.span) return 'unscheduled'
    return this.featured ? this.phaseOf(this.featured) : 'post_live'
  }

  /** Those that are not over. */
  get remainingSessions(): Session[] {
    return this.isCancelled ? [] : this.sessions.filter(({ overAt }) => overAt > this.asOf)
  }

  get nextSession(): Session | undefined {
    return this.sessions.find(({ startAt }) => startAt > this.asOf)
  }

  get nextTimelineItem(): TimelineItem | undefined {
    return this.timeline.find(({ startsAt }) => startsAt > this.asOf)
  }

  /** An instant on its last day. A show that runs past midnight still belongs to the day before. */
  get lastShownAt(): Instant | undefined {
    const last = this.sessions.at(-1)
    if (last && this.span!.endsAt - last.startAt < DAY) return last.startAt
    return this.span && Math.max(this.span.startsAt, this.span.endsAt - 1)
  }

  get venues(): Venue[] {
    return venuesOf(this.sessions)
  }

  /** Where it is still to be seen or, once it is over, where it was. */
  get remainingVenues(): Venue[] {
    return this.featured ? venuesOf(this.remainingSessions) : this.venues
  }

  get headlines(): Performer[] {
    return distinct(this.allSessions.flatMap(({ headlines }) => headlines))
  }

  get document(): Required<Pick<EventDocument, 'timeline' | 'sessions'>> & EventDocument {
    return {
      ...this.fields,
      ticketTypes: this.ticketTypes.map(({ name, faceValue, currency }) => ({
        name,
        faceValue,
        currency,
      })),
      timeline: this.timeline.map(withoutStored),
      sessions: this.allSessions.map(sessionDocument),
    }
  }

  /** Leads with the next session that a list is about, such as one in its city, if one remains. */
  featuring(isRelevant: (session: Session) => boolean): this {
    this.featured = this.remainingSessions.find(isRelevant) ?? this.featured
    return this
  }

  /** Those whom its casts name. This alone classifies an event: a headline is only for show. */
  castOf(kind: PerformerKind): Performer[] {
    return distinct(
      this.allSessions.flatMap(({ casts }) => casts.flatMap((cast) => cast[kind] ?? []))
    )
  }

  /** Each name in a session's casts once: its groups, its people, then its projects. */
  castIn({ casts }: Session): Performer[] {
    return distinct(PERFORMER_KINDS.flatMap((kind) => casts.flatMap((cast) => cast[kind] ?? [])))
  }

  phaseOf({ openAt, startAt, overAt }: Session): 'pre_live' | 'doors_open' | 'live' | 'post_live' {
    if (this.asOf >= overAt) return 'post_live'
    if (this.asOf >= startAt) return 'live'
    return this.asOf >= Math.max(openAt ?? startAt, startAt - LONGEST_WAIT)
      ? 'doors_open'
      : 'pre_live'
  }
}

function venuesOf(sessions: Session[]): Venue[] {
  return distinct(sessions.flatMap(({ venue }) => venue ?? []))
}

function sessionDocument({ venue, headlines, casts, ...session }: Session): SessionDocument {
  return {
    ...withoutStored(session),
    venueKey: venue?.key,
    headlines: headlines.map(({ kind, key }) => ({ kind, key })),
    casts: casts.map(({ person, project, group }) => ({
      personKey: person?.key,
      projectKey: project?.key,
      groupKey: group?.key,
    })),
  }
}

function withoutStored<T extends Stored>(part: T): Omit<T, keyof Stored> {
  const { revision, createdAt, updatedAt, overAt, ...document } = part
  return document
}

function distinct<T extends { key: string; kind?: string }>(things: T[]): T[] {
  return [...new Map(things.map((thing) => [`${thing.kind}:${thing.key}`, thing])).values()]
}
