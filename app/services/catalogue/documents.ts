import { isDeepStrictEqual } from 'node:util'
import { isoInstant, type Instant } from '#support/time/instants'

/*
 * A document is an event, or a part of one, as a catalogue file or a form describes it. Every write
 * takes documents, and an export gives them back. A field with no value is left out.
 */

export const EVENT_TYPES = [
  'live',
  'fan_meeting',
  'release_event',
  'stage_play',
  'festival',
  'broadcast',
  'exhibition',
  'talk',
  'others',
] as const

export const PUBLIC_STATUSES = ['published', 'archived', 'cancelled'] as const
export const EVENT_STATUSES = ['draft', ...PUBLIC_STATUSES] as const
export const PERFORMER_KINDS = ['group', 'person', 'project'] as const

export const KEY_PATTERN = /^[A-Za-z\d][\w-]{0,99}$/

export const LARGEST_FILE_MB = 50
export const LARGEST_FILE_BYTES = LARGEST_FILE_MB * 1024 * 1024

export const MOST_CASTS = 250

/** Doors that open any earlier were left behind when their session was moved. */
export const LONGEST_WAIT_HOURS = 12
export const LONGEST_WAIT = LONGEST_WAIT_HOURS * 60 * 60 * 1000

export type PartList = 'sessions' | 'timeline'
type EventType = (typeof EVENT_TYPES)[number]
type EventStatus = (typeof EVENT_STATUSES)[number]
export type PerformerKind = (typeof PERFORMER_KINDS)[number]

export type TicketType = { name: string; faceValue?: number; currency: string }

export type SessionDocument = {
  key: string
  name?: string
  openAt?: Instant
  startAt: Instant
  endAt?: Instant
  venueKey?: string
  cancelled?: true
  headlines: { kind: PerformerKind; key: string }[]
  casts: { personKey?: string; projectKey?: string; groupKey?: string }[]
}

export type TimelineItemDocument = {
  key: string
  title: string
  description?: string
  startsAt: Instant
  endsAt?: Instant
  allDay: boolean
  sourceUrl?: string
  displayOrder: number
}

export type EventFields = {
  key: string
  type: EventType
  title: string
  subtitle?: string
  status: EventStatus
  /** Of an archived event or a draft, whose status cannot say so. */
  wasCancelled?: boolean
  officialUrl?: string
  sourceCheckedAt?: Instant
  organizerName?: string
}

/** A list that is left out stays as it is stored. */
export type EventDocument = EventFields & {
  ticketTypes?: TicketType[]
  timeline?: TimelineItemDocument[]
  sessions?: SessionDocument[]
}

/** `publicId('event_session', 'mygo-9th', 'day1')` is `event_session_mygo_9th_day1`. */
export function publicId(prefix: string, ...keys: string[]): string {
  return [prefix, ...keys].join('_').replaceAll('-', '_')
}

/** The document as JSON for people to read, with its times in contest time. */
export function writtenOut(document: unknown): string {
  return JSON.stringify(document, (name, value) =>
    name.endsWith('At') && typeof value === 'number' ? isoInstant(value) : value
  )
}

export function areAlike(one: unknown, other: unknown): boolean {
  const defined = (value: unknown) => JSON.parse(JSON.stringify(value ?? null))
  return isDeepStrictEqual(defined(one), defined(other))
}
