import router from '@adonisjs/core/services/router'
import limiter from '@adonisjs/limiter/services/main'
import { appUrl } from '#config/app'
import { jpeg } from '#tests/support/candidates'
import { anEvent } from '#tests/support/catalogue'
import { SHEET } from '#tests/support/guards/full_site'

/** What a person would type into an empty field, by its name. */
const TYPICAL = [
  [/email/i, 'someone@example.com'],
  [/^endsAt$/, '2026-06-30 18:00'],
  [/At$/, '2026-06-01 18:00'],
  [/^(votes|priceYen|number)$/, '100'],
  [/^(key|slug)$/, 'new-key'],
  [/./, 'Typed text'],
]

const LINKS =
  'a[href], img[src], link[rel=stylesheet], link[type$=oembed], meta[property="og:image"]'

const FILES = {
  sheet: () => SHEET,
  file: () => JSON.stringify({ events: [anEvent('imported', ['2026-06-01 18:00'])] }),
}

/** Every verb of every route, as `GET /news/:id`. */
export function allRoutes() {
  return router
    .toJSON()
    .root.flatMap((route) =>
      route.methods
        .filter((method) => method !== 'HEAD')
        .map((method) => ({ ...route, method, id: `${method} ${route.pattern}` }))
    )
}

/** The route that an address of this site leads to, if any. */
export function routeAt(url, method = 'GET') {
  const match = url.origin === appUrl && router.match(url.pathname, method, false)
  // The prefix of a language is taken off before routing, so such an address would seem to lead nowhere.
  if (!match || /^\/en(\/|$)/.test(url.pathname)) return undefined
  const id = `${method} ${match.route.pattern}`
  // Parameters that choose between pages, such as the name of an export.
  const variant = ['list', 'table', 'part', 'kind', 'name'].map((name) => match.params[name])
  return { id, kind: `${id} ${variant}`, params: match.params }
}

/**
 * Follows the links within the site, to `most` pages of each kind, and gives the pages. It follows
 * no redirect to another site.
 */
export async function crawl(visitor, entrances, most = 3, isWanted = () => true) {
  const queue = entrances.map((path) => new URL(path, appUrl))
  const visited = new Map()
  const pages = []
  for (const url of queue) {
    const route = routeAt(url)
    const ofKind = visited.get(route?.kind) ?? []
    const address = url.pathname + url.search
    if (!route || ofKind.length >= most || ofKind.includes(address)) continue
    if (!isWanted(url.pathname)) continue
    visited.set(route.kind, [...ofKind, address])

    await limiter.clear(['memory'])
    const page = await visitor.get(address, { follow: false })
    pages.push(Object.assign(page, { route }))
    if (!isHtml(page)) continue
    for (const { attribs } of page.$(LINKS)) {
      queue.push(new URL(attribs.href ?? attribs.src ?? attribs.content, url))
    }
  }
  return pages
}

export function isHtml(page) {
  return Boolean(page.headers.get('content-type')?.includes('html'))
}

/** A page's forms, each filled in as a person would. `fields` is a list of `{ name, value }`. */
export async function formsOn(page) {
  if (!isHtml(page)) return []
  const forms = []
  for (const form of page.$('form')) {
    const url = new URL(form.attribs.action ?? '', page.url)
    const verb = form.attribs.method?.toUpperCase() ?? 'GET'
    const route = routeAt(url, url.searchParams.get('_method') ?? verb)
    const controls = page.$(form).find(':is(input, select, textarea, button)[name]').toArray()
    const fields = await Promise.all(controls.map((control) => fieldOf(page.$(control))))
    const isMultipart = form.attribs.enctype === 'multipart/form-data'
    const once = Object.values(Object.groupBy(fields, ({ name }) => name)).map(
      (group) => group.find(({ value }) => value !== null) ?? group[0]
    )
    if (route) forms.push({ route, verb, url, referer: page.url, isMultipart, fields: once })
  }
  return forms
}

/** A value of null is not sent. */
async function fieldOf(control) {
  const { name, type, required, checked } = control.attr()
  const isText = control.is('textarea, input:not([type]), [type=text], [type=search]')
  const field = (value) => ({ name, value, isText })
  if (type === 'file') return field(new File([await (FILES[name] ?? jpeg)()], 'chosen'))
  if (type === 'checkbox' || type === 'radio') {
    return field((checked ?? required) === undefined ? null : control.val())
  }
  if (control.val() || (required === undefined && name !== 'reason'))
    return field(control.val() ?? '')
  if (control.is('select')) return field(control.find('option').last().val() ?? '')
  return field(TYPICAL.find(([pattern]) => pattern.test(name))[1])
}
