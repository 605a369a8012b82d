import { DIRECTIONS } from '#queries/catalogue/events_around'
import { EVENT_TYPES, PUBLIC_STATUSES } from '#services/catalogue/documents'
import {
  listOf,
  object,
  oneOf,
  ref,
  schemas,
  text,
  type Schema,
} from '#transformers/openapi/schemas'
import { CARDS_LIMIT, LARGEST_LIMIT, LIST_LIMIT } from '#validators/catalogue/parameters'

type Parameter = {
  name: string
  in: 'path' | 'query'
  required?: true
  description?: string
  schema: Schema
}

const json = (description: string, schema: Schema) => ({
  description,
  content: { 'application/json': { schema } },
})
const single = (name: string) => object({ data: ref(name) })
const page = (name: string) => object({ data: listOf(ref(name)), meta: ref('ListMeta') })

const path = (name: string): Parameter => ({ name, in: 'path', required: true, schema: text() })
const query = (name: string, description: string, schema = text()): Parameter => ({
  name,
  in: 'query',
  description,
  schema,
})

const paging = (byDefault = LIST_LIMIT) => [
  query('limit', 'The most items to give.', {
    type: 'integer',
    minimum: 1,
    maximum: LARGEST_LIMIT,
    default: byDefault,
  }),
  query('cursor', 'The `nextCursor` of the page before. It works only with the same filters.'),
]

const filters = [
  query('type', 'Only events of this type.', oneOf(EVENT_TYPES)),
  query('status', 'By default, published and cancelled events.', oneOf(PUBLIC_STATUSES)),
  query('projectKey', 'A cast of one of its sessions names this project.'),
  query('groupKey', 'A cast of one of its sessions names this group.'),
  query('venueKey', 'One of its sessions is at this venue.'),
  query('area', 'One of its venues is in this area.'),
  query('city', 'One of its venues is in this city.'),
  query(
    'q',
    'Words that must all be in the title or subtitle, in any width, case, spacing or kana type.'
  ),
]

function get(
  operationId: string,
  summary: string,
  schema: Schema,
  parameters: Parameter[] = [],
  { tag = 'Events', otherResponses = {} } = {}
): object {
  const takes = (place: string) => parameters.some((parameter) => parameter.in === place)
  const responses = {
    200: { ...json('OK', schema), headers: { ETag: { schema: text() } } },
    304: { description: 'Unchanged since the ETag in `If-None-Match`.' },
    ...(takes('query') && { 400: json('A parameter is wrong.', ref('Error')) }),
    ...(takes('path') && { 404: json('There is no such key, or it is a draft.', ref('Error')) }),
    ...otherResponses,
  }
  return { get: { operationId, summary, tags: [tag], parameters, responses } }
}

/** The contract of the public API. Tests check each route and each response against it. */
export const openApiDocument = {
  openapi: '3.1.0',
  info: {
    title: 'Tiara API',
    version: '1.0.0',
    description:
      'The ranking and the event catalogue. It is read-only, needs no key and answers any origin. ' +
      'Times carry the offset of the contest’s time zone. In the catalogue, a field with no value ' +
      'is empty, 0 or false, and never null.',
  },
  servers: [{ url: '/' }],
  security: [],
  tags: [{ name: 'Voting' }, { name: 'Events' }, { name: 'Contract' }],
  paths: {
    '/api/v1/ranking': get('getRanking', 'The ranking of the active period', ref('Ranking'), [], {
      tag: 'Voting',
      otherResponses: { 503: json('No voting period is active.', ref('Error')) },
    }),
    '/api/v1/periods/{id}/result': get(
      'getResult',
      'A period’s certified result and titles',
      ref('Result'),
      [{ ...path('id'), schema: { type: 'integer' } }],
      {
        tag: 'Voting',
        otherResponses: { 404: json('It has no certified, revealed result.', ref('Error')) },
      }
    ),
    '/api/v1/events': get('listEvents', 'Events, by key', page('Event'), [...filters, ...paging()]),
    '/api/v1/events/{key}': get('getEvent', 'One event', single('Event'), [path('key')]),
    '/api/v1/events/{eventKey}/sessions': get(
      'listEventSessions',
      'An event’s sessions, by start',
      page('EventSession'),
      [path('eventKey'), ...paging()]
    ),
    '/api/v1/events/{eventKey}/sessions/{sessionKey}/profile': get(
      'getEventSessionProfile',
      'A session with its venue and cast',
      single('EventSessionProfile'),
      [path('eventKey'), path('sessionKey')]
    ),
    '/api/v1/events/{eventKey}/timeline-items': get(
      'listEventTimelineItems',
      'An event’s timeline, by start',
      page('EventTimelineItem'),
      [path('eventKey'), ...paging()]
    ),
    '/api/v1/event-cards': get(
      'listEventCards',
      'Cards before, at and after an instant',
      ref('EventCardAroundPage'),
      [
        query('anchorAt', 'By default now, or the anchor of the cursor.', {
          ...text(),
          format: 'date-time',
        }),
        query(
          'direction',
          'By default `around`, or the direction of the cursor.',
          oneOf(DIRECTIONS)
        ),
        ...filters,
        ...paging(CARDS_LIMIT),
      ]
    ),
    '/api/v1/event-profiles/{eventKey}': get(
      'getEventProfile',
      'An event’s card, tickets and sessions',
      single('EventProfile'),
      [path('eventKey')]
    ),
    '/api/v1/event-ranking': get(
      'getEventRanking',
      'Events that are not over, by how many fans want to attend',
      page('RankedEventCard'),
      paging()
    ),
    '/api/v1/openapi.json': get('getOpenApiDocument', 'This document', { type: 'object' }, [], {
      tag: 'Contract',
    }),
  },
  components: { schemas },
}
