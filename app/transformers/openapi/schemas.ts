import { PART_KINDS } from '#models/scoring/scoring'
import { EVENT_PHASES, SESSION_PHASES } from '#queries/catalogue/catalogue_event'
import { EVENT_TYPES, PERFORMER_KINDS, PUBLIC_STATUSES } from '#services/catalogue/documents'

export type Schema = Record<string, unknown>

/** Every field is required and no other is allowed, so a payload cannot drift from this unnoticed. */
export function object(properties: Record<string, Schema>, description?: string): Schema {
  const required = Object.keys(properties)
  return { type: 'object', description, properties, required, additionalProperties: false }
}

export const ref = (name: string): Schema => ({ $ref: `#/components/schemas/${name}` })
export const listOf = (items: Schema, description?: string): Schema => ({
  type: 'array',
  description,
  items,
})
export const text = (description?: string): Schema => ({ type: 'string', description })
export const oneOf = (values: readonly string[], description?: string): Schema => ({
  ...text(description),
  enum: values,
})

const whole = (description?: string): Schema => ({ type: 'integer', description })
const flag = (description?: string): Schema => ({ type: 'boolean', description })
const time = (description?: string): Schema => ({ ...text(description), format: 'date-time' })
const timeOrEmpty = (description?: string): Schema => ({
  ...text(description),
  anyOf: [time(), { const: '' }],
})
const hidden = (description: string): Schema => ({ type: ['integer', 'null'], description })
const decimal = (description: string): Schema => ({ type: 'number', description })

const period = object({ id: whole(), name: text(), startsAt: time(), endsAt: time() })
const candidate = { id: whole(), number: whole('Her entry number.'), name: text() }
const entered = {
  candidate: object(candidate),
  division: { type: ['string', 'null'], description: 'The name of her division, if she has one.' },
  divisionRank: hidden('Null if she has no division, or no `rank`.'),
}
const id = text('Stable, and made from the key. Treat it as opaque.')
const named = { key: text(), name: text() }
const imageUrl = text('An http or https address, a path from the root of this site, or empty.')
const imageColor = { ...text('Such as #3388BB, or empty.'), pattern: '^(#[0-9A-F]{6})?$' }
const headline = listOf(ref('Headline'), 'For display only: it classifies nothing.')
const cards = (description: string) => listOf(ref('EventCard'), description)
const more = {
  limit: whole(),
  nextCursor: text('Pass it as `cursor` with the same filters. Empty on the last page.'),
  hasMore: flag(),
}

export const schemas: Record<string, Schema> = {
  Event: object({
    id,
    key: text('Unique, and never changes.'),
    type: oneOf(EVENT_TYPES),
    title: text(),
    subtitle: text(),
    status: oneOf(PUBLIC_STATUSES, 'A draft is never served.'),
    officialUrl: text(),
    sourceCheckedAt: timeOrEmpty('When the details were last checked against their source.'),
    organizerName: text(),
    createdAt: time(),
    updatedAt: time('The last change to the event, its tickets, its sessions or its timeline.'),
  }),
  EventSession: object({
    id,
    key: text('Unique within its event.'),
    eventKey: text(),
    name: text(),
    openAt: timeOrEmpty('When the doors open.'),
    startAt: time(),
    createdAt: time(),
    updatedAt: time(),
  }),
  EventTimelineItem: object(
    {
      id,
      key: text(),
      eventKey: text(),
      title: text(),
      description: text(),
      startsAt: timeOrEmpty(),
      endsAt: timeOrEmpty('Of an all-day item, 23:59:59 on its last day.'),
      allDay: flag(),
      sourceUrl: text(),
      displayOrder: whole(),
      createdAt: timeOrEmpty(),
      updatedAt: timeOrEmpty(),
    },
    'A date around an event, such as a ticket sale. Where there is none, every field is empty, 0 or false.'
  ),
  Project: object({ id, ...named, imageUrl }),
  Group: object({ id, ...named, imageColor, imageUrl }),
  Person: object({
    id,
    ...named,
    imageColor,
    imageUrl,
    candidateId: whole('Her id as a candidate, or 0.'),
  }),
  Headline: object({ ...named, kind: oneOf(PERFORMER_KINDS), imageColor, imageUrl }),
  Venue: object({ ...named, area: text(), city: text() }),
  EventCard: object({
    event: ref('Event'),
    classification: object(
      { projects: listOf(ref('Project')), groups: listOf(ref('Group')) },
      'Those that the casts of its sessions name.'
    ),
    participants: object({ headline }),
    location: object({ venues: listOf(ref('Venue')) }),
    schedule: object({
      firstStartAt: timeOrEmpty(),
      lastStartAt: timeOrEmpty(),
      nextStartAt: timeOrEmpty('The first session that starts after now.'),
    }),
    timeline: object(
      {
        eventPhase: oneOf(EVENT_PHASES),
        sessionPhase: oneOf(
          SESSION_PHASES,
          'By the times of the sessions alone, even when cancelled.'
        ),
        next: ref('EventTimelineItem'),
      },
      'As of now, whatever the anchor.'
    ),
  }),
  EventCardAroundPage: object({
    data: object({
      before: cards('Ended by the anchor, latest end first.'),
      current: cards(
        'Every event that covers the anchor, whatever the limit, earliest start first.'
      ),
      after: cards('Not begun at the anchor, earliest start first.'),
    }),
    meta: object({ anchorAt: time(), before: object(more), after: object(more) }),
  }),
  EventProfile: object({
    card: ref('EventCard'),
    ticketTypes: listOf(
      object({
        name: text(),
        faceValue: { type: 'number', minimum: 0, description: '0 where no price is given.' },
        currency: text('An ISO 4217 code.'),
      })
    ),
    schedule: object({ sessions: listOf(ref('EventSession')) }),
  }),
  EventSessionProfile: object({
    session: ref('EventSession'),
    schedule: object({ endAt: time('Three hours after the start, unless an end is given.') }),
    location: object({ venue: ref('Venue') }),
    participants: object({
      headline,
      casts: listOf(
        object({ person: ref('Person'), project: ref('Project'), group: ref('Group') }),
        'What a cast does not name has empty fields.'
      ),
    }),
  }),
  RankedEventCard: object({
    rank: whole('Ties share a rank: 1, 2, 2, 4.'),
    wishes: whole('How many fans want to attend.'),
    card: ref('EventCard'),
  }),
  ListMeta: object({ ...more, cursor: text('The cursor that was asked for, or empty.') }),
  Ranking: object({
    data: listOf(
      object({
        rank: hidden(
          'Ties share a rank. Null while `visibility` is `hidden`, or below the places shown.'
        ),
        votes: hidden('Null unless `visibility` is `full` and she has a `rank`.'),
        ...entered,
        candidate: object({
          ...candidate,
          nameEn: { type: ['string', 'null'], description: 'Her name in Latin script, if given.' },
          url: text('The address of her page.'),
          photoUrl: { type: ['string', 'null'], description: 'Her main photo, a 3:4 WebP.' },
        }),
      }),
      'By rank, and then in display order those who have none.'
    ),
    meta: object({
      period,
      provisional: flag('True until the result is certified.'),
      visibility: oneOf(['full', 'ranks', 'hidden'], 'How much of the result the organiser shows.'),
      asOf: time(),
    }),
  }),
  Result: object({
    data: listOf(
      object({
        rank: hidden('Ties share a rank. Null for the holder of a title below the places shown.'),
        score: {
          type: ['number', 'null'],
          description:
            'Out of 100, rounded. Null without a `rank`, or if the period has no scoring.',
        },
        ...entered,
        parts: listOf(
          object({
            ...named,
            kind: oneOf(PART_KINDS),
            weight: whole(),
            figure: decimal('The mean of her counted scores, her votes or her points.'),
            share: decimal('From 0 to 1.'),
            points: decimal('`weight` × `share`.'),
          }),
          'Empty without a `score`, or while her fan votes are kept back.'
        ),
        titles: listOf(text()),
      }),
      'By rank.'
    ),
    meta: object({
      period,
      certifiedAt: time(),
      placesShown: hidden('Null if every place is shown.'),
      tieBreak: listOf(text(), 'The keys of the parts that break a tie, in order.'),
    }),
  }),
  Error: object({
    error: object({
      code: text('Such as `invalid_parameter` or `not_found`.'),
      message: text('In English. It names the parameter at fault.'),
    }),
  }),
}
