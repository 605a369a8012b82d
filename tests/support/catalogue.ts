import assert from 'node:assert/strict'
import { Ajv2020 } from 'ajv/dist/2020.js'
import addFormats from 'ajv-formats'
import i18nManager from '@adonisjs/i18n/services/main'
import { exportCatalogue } from '#services/catalogue/catalogue_export'
import CatalogueImport from '#services/catalogue/catalogue_import'
import { openApiDocument } from '#transformers/openapi/document'
import { TESTER } from '#tests/support/contest'
import { Visitor } from '#tests/support/visitor'

export const LISTINGS = {
  projects: [{ key: 'pageant', name: 'ページェント' }],
  groups: [
    { key: 'finalists', name: 'ファイナリスト', imageColor: '#B8934A', imageUrl: '/missing.webp' },
    { key: 'quartet', name: '四重奏団', imageUrl: 'https://images.example.com/quartet.png' },
  ],
  people: [{ key: 'host', name: '司会者' }],
  venues: [
    { key: 'hall', name: '月見ホール', area: '渋谷', city: 'Tokyo' },
    { key: 'annex', name: '月見別館', area: '渋谷', city: 'Tokyo' },
    { key: 'dome', name: '湾岸ドーム', area: '有明', city: 'Tokyo' },
    { key: 'west', name: '西ホール', area: '梅田', city: 'Osaka' },
  ],
}

/** A published event. A text among its sessions stands for one that starts then, by default at midnight. */
export function anEvent(key, sessions = [], fields = {}) {
  return {
    key,
    type: 'live',
    title: `Title of ${key}`,
    status: 'published',
    sessions: sessions
      .map((session) => (typeof session === 'string' ? { startAt: session } : session))
      .map(({ startAt, ...session }, index) => ({
        key: `s${index + 1}`,
        startAt: startAt.replace(/^[\d-]+$/, '$& 00:00'),
        ...session,
      })),
    ...fields,
  }
}

/** Gives the report on a file, which may be an object, a text or bytes. */
export function importFile(file, options = {}) {
  const isRaw = typeof file === 'string' || Buffer.isBuffer(file)
  const importing = new CatalogueImport({ by: TESTER, i18n: i18nManager.locale('en'), ...options })
  return importing.run(Buffer.from(isRaw ? file : JSON.stringify(file)))
}

/** Stores events, along with `LISTINGS` unless others are given. */
export async function storeEvents(events, listings = LISTINGS) {
  const report = await importFile({ ...listings, events })
  assert.deepEqual(report.problems, [])
  return report
}

export async function exported() {
  return JSON.parse((await Array.fromAsync(exportCatalogue())).join(''))
}

/** The keys of the events whose cards a page shows, in all of it or in one list. */
export function keysOn(page, list = '') {
  const links = page.$(`${list} .event-card h3 a`).toArray()
  return links.map(({ attribs }) => attribs.href.split('/').at(-1))
}

export function keysOf(cards) {
  return cards.map(({ event }) => event.key)
}

const ajv = addFormats(new Ajv2020({ strict: false }))
ajv.addSchema(JSON.parse(JSON.stringify(openApiDocument)), 'contract')

/** Asks the API, and fails unless the OpenAPI document allows the answer. */
export async function api(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined)
  const search = given.length ? `?${new URLSearchParams(given)}` : ''
  const response = await new Visitor().get(`/api/v1/${path}${search}`)

  const template = Object.keys(openApiDocument.paths).find((it) =>
    new RegExp(`^${it.replace(/{\w+}/g, '[^/]+')}$`).test(response.path)
  )
  const steps = [
    'paths',
    template,
    'get',
    'responses',
    response.status,
    'content',
    'application/json',
    'schema',
  ]
  const pointer = steps.map((step) => encodeURIComponent(`${step}`.replaceAll('/', '~1'))).join('/')
  const validate = ajv.getSchema(`contract#/${pointer}`)
  assert.ok(validate, `The document has no ${response.status} for ${path}: ${response.body}`)
  assert.ok(validate(response.json), ajv.errorsText(validate.errors))
  return { ...response.json, status: response.status, headers: response.headers }
}
