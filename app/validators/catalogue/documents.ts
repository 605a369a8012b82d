import vine, { type VineValidator } from '@vinejs/vine'
import type { I18n } from '@adonisjs/i18n'
import type { KnownKeys, Listing, Noun } from '#services/catalogue/directory'
import {
  EVENT_STATUSES,
  EVENT_TYPES,
  MOST_CASTS,
  PERFORMER_KINDS,
  type EventDocument,
  type PartList,
  type SessionDocument,
  type TimelineItemDocument,
} from '#services/catalogue/documents'
import { timeOf } from '#support/time/instants'
import * as fields from '#validators/catalogue/fields'
import { instant, sessionTimes, timelineTimes } from '#validators/catalogue/times'
import { line, paragraphs, webLink, wholeNumber } from '#validators/fields'

const { choice, key, record, reference, rows } = fields

export type Context = {
  i18n: I18n
  known?: KnownKeys
  noteUnknownField?: (path: string, name: string, fields: string[]) => void
}

/** Checks what a file or a form says, and gives it as a document. */
export type Reader<T> = (input: unknown, context: Context) => Promise<T>

const ticketType = record({
  name: line(),
  faceValue: fields.price().optional(),
  currency: fields.currency().optional(),
})

const headline = record({
  kind: choice(PERFORMER_KINDS),
  key: reference(
    ({ parent }) => fields.choiceForm(typeof parent.kind === 'string' ? parent.kind : '') as Noun
  ),
})

const pickedHeadline = record({ pick: fields.performer() })

const cast = record({
  personKey: reference('person').optional(),
  projectKey: reference('project').optional(),
  groupKey: reference('group').optional(),
})

const session = {
  key: key(),
  name: line().optional(),
  ...sessionTimes,
  cancelled: fields.yesOrNo(),
  venueKey: reference('venue').optional(),
  headlines: rows(headline, 50).optional(),
  casts: rows(cast, MOST_CASTS).optional(),
}

const timelineItem = record({
  key: key(),
  title: line(300),
  description: paragraphs(5000).optional(),
  ...timelineTimes,
  allDay: fields.yesOrNo(),
  sourceUrl: webLink().optional(),
  displayOrder: wholeNumber(-999_999, 999_999).optional(),
})

const event = record({
  key: key(),
  type: choice(EVENT_TYPES),
  title: line(300),
  subtitle: line(300).optional(),
  status: choice(EVENT_STATUSES),
  wasCancelled: fields.yesOrNo(),
  officialUrl: webLink().optional(),
  sourceCheckedAt: instant('start').optional(),
  organizerName: line().optional(),
  ticketTypes: rows(ticketType, 100).optional(),
  timeline: rows(timelineItem, 1000).optional(),
  sessions: rows(record(session), 1000).optional(),
})

const project = { key: key(), name: line(), imageUrl: fields.imageAddress().optional() }
const group = { ...project, imageColor: fields.colour().optional() }
const person = { ...group, entryNumber: wholeNumber(0, 999_999).optional() }
const venue = { key: key(), name: line(), area: line().optional(), city: line().optional() }
const list = vine.array(vine.any().optional()).optional()

export const readEvent = reader(event, finishEvent)

/** For forms, which edit one session or timeline item at a time. */
export const readPart: Record<PartList, Reader<{ key: string }>> = {
  sessions: reader(
    record({ ...session, headlines: rows(pickedHeadline, 50).optional() }),
    finishSessionForm
  ),
  timeline: reader(timelineItem, finishTimelineItem),
}

/** The boxes of a session's form, named like `candidates[id7]`. */
export const ticksValidator = vine.create({
  everyCandidate: fields.yesOrNo(),
  candidates: vine.record(vine.any()).optional(),
})

export const readListing: Record<Noun, Reader<Listing & { entryNumber?: number }>> = {
  project: reader(record(project)),
  group: reader(record(group)),
  person: reader(record(person)),
  venue: reader(record(venue)),
}

/** Only the outline of a file. Its items are read one by one, so that a bad file fails early. */
export const readOutline: Reader<Record<string, unknown[] | undefined>> = reader(
  record({ projects: list, groups: list, people: list, venues: list, events: list })
)

function reader<T>(
  schema: ReturnType<typeof record>,
  finish = (valid: any): T => valid
): Reader<T> {
  const validator: VineValidator<any, any> = vine.create(schema)
  return async (input, context) => {
    const messagesProvider = context.i18n.createMessagesProvider('validator')
    return finish(await validator.validate(input, { meta: context, messagesProvider }))
  }
}

function finishEvent({ ticketTypes, timeline, sessions, ...own }: any): EventDocument {
  return {
    ...own,
    ticketTypes: filled(ticketTypes)?.map((ticket) => ({ currency: 'JPY', ...ticket })),
    timeline: filled(timeline)?.map(finishTimelineItem),
    sessions: filled(sessions)?.map(finishSession),
  }
}

function finishSession({ cancelled, ...valid }: any): SessionDocument {
  return {
    ...valid,
    ...(cancelled && { cancelled }),
    headlines: filled(valid.headlines) ?? [],
    casts: filled(valid.casts) ?? [],
  }
}

function finishSessionForm(valid: any): SessionDocument {
  return finishSession({ ...valid, headlines: filled(valid.headlines)?.map(({ pick }) => pick) })
}

function finishTimelineItem(valid: any): TimelineItemDocument {
  const item: TimelineItemDocument = { allDay: false, displayOrder: 0, ...valid }
  if (!item.allDay) return item
  return {
    ...item,
    startsAt: +timeOf(item.startsAt).startOf('day'),
    endsAt: item.endsAt && +timeOf(item.endsAt).endOf('day').startOf('second'),
  }
}

function filled(items: any[] | undefined): any[] | undefined {
  return items?.filter((item) => !fields.isBlank(item))
}
