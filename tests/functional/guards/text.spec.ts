import { test } from '@japa/runner'
import { load } from 'cheerio'
import ICAL from 'ical.js'
import Papa from 'papaparse'
import { signIn } from '#tests/support/accounts'
import { crawl, formsOn, isHtml } from '#tests/support/guards/crawl'
import { fullSite } from '#tests/support/guards/full_site'
import { requestFor } from '#tests/support/guards/requests'
import { send } from '#tests/support/guards/sender'
import { emptyQueue } from '#tests/support/jobs'
import { Visitor } from '#tests/support/visitor'

/** A formula, a way out of an attribute and of an element, a new header or line, and separators. */
const MARKUP = `=1" x-y ' x-y </title></textarea></script><x-y>\r\nX-Y:1,=2;{{ 3 }}`
const SHORT_MARKUP = `=1" x-y <x-y>\nX-Y:1`
const LINK = `https://example.com/"x-y='1'<x-y>`

/** Fills each text field with the worst that it takes. Gives how many took markup. */
async function fillWithMarkup(visitor, { referer, url }, names) {
  const again = await formsOn(await visitor.get(referer))
  const form = again.find((it) => it.url.href === url.href && it.verb === 'POST')
  if (!form) return 0
  const choices = new Map(names.map((name) => [name, [MARKUP, SHORT_MARKUP, LINK]]))

  for (let tries = 0; tries < 4; tries++) {
    const fields = form.fields.map((it) => ({
      ...it,
      value: choices.get(it.name)?.[0] ?? it.value,
    }))
    const { isRefused, errors } = await send(visitor, await requestFor({ ...form, fields }))
    if (!isRefused) return [...choices.values()].filter((left) => left.length > 0).length
    for (const [name, left] of choices) {
      if (
        name
          .split(/[[\]]+/)
          .filter(Boolean)
          .join('.') in errors
      )
        left.shift()
    }
  }
  return 0
}

function faultsIn(page) {
  const type = page.headers.get('content-type') ?? ''
  const faults = page.headers.has('x-y') ? ['a header'] : []
  if (isHtml(page)) {
    if (page.$('x-y, [x-y]').length > 0) faults.push('markup')
    for (const script of page.$('[type="application/ld+json"]')) JSON.parse(page.$(script).text())
  }
  if (page.route.id === 'GET /oembed' && load(page.json.html ?? '')('x-y, [x-y]').length > 0) {
    faults.push('markup')
  }
  if (type.includes('calendar')) {
    ICAL.parse(page.body)
    if (/^X-Y:/m.test(page.body)) faults.push('a property')
  }
  if (type.includes('csv')) {
    const { data } = Papa.parse(page.body.trimEnd(), { delimiter: ',' })
    if (data.flat().some((cell) => cell.startsWith('='))) faults.push('a formula')
    if (data.some((row) => row.length !== data[0].length)) faults.push('a broken row')
  }
  if (type.includes('jsonl')) page.body.trimEnd().split('\n').map(JSON.parse)
  return faults.map((fault) => `${page.url}: ${fault}`)
}

test.group('Markup, formulas and line breaks in every text field', (group) => {
  group.each.setup(emptyQueue)

  test('stay text in pages, structured data, calendars, headers and exports', async ({
    assert,
  }) => {
    const site = await fullSite()
    const entrances = [
      ...site.entrances,
      `/candidates/${site.entry.candidateId}`,
      '/events/final',
      `/admin/candidates/export?period=${site.period.id}&format=csv`,
      ...[
        '',
        'ranking',
        'events',
        'receipts',
        'admin/voters',
        'admin/purchases',
        'admin/changes',
        'admin/candidates',
      ].map((path) => `/${path}?${new URLSearchParams({ q: MARKUP, code: MARKUP })}`),
    ]
    const tour = async () => [
      ...(await crawl(site.voter, entrances, 3, (path) => !path.startsWith('/admin'))),
      ...(await crawl(site.owner, entrances, 3, (path) => path.startsWith('/admin'))),
    ]
    await signIn(new Visitor(), { name: MARKUP, email: MARKUP })

    const forms = new Map()
    for (const page of await tour()) {
      for (const form of await formsOn(page)) {
        const names = form.fields.filter(({ isText }) => isText).map(({ name }) => name)
        const hasPassword = form.fields.some(({ name }) => /password/i.test(name))
        if (form.verb === 'POST' && names.length > 0 && !hasPassword)
          forms.set(form.url.href, [form, names])
      }
    }

    const pages = []
    let filled = 0
    // Acts that ask only for a reason take things off the site, so they wait for a tour of their own.
    for (const isAct of [false, true]) {
      for (const [form, names] of forms.values()) {
        if (isAct !== (`${names}` === 'reason')) continue
        const visitor = form.url.pathname.startsWith('/admin') ? site.owner : site.voter
        filled += await fillWithMarkup(visitor, form, names)
      }
      pages.push(...(await tour()))
    }

    assert.deepEqual(pages.flatMap(faultsIn), [])
    assert.deepEqual(
      pages.filter(({ status }) => status >= 500).map(({ url }) => url),
      []
    )
    assert.isAbove(filled, 100)
    const showing = pages.filter(({ body }) => body.includes('x-y'))
    const types = showing.map(({ headers }) => headers.get('content-type').split(';')[0])
    assert.includeMembers(types, ['text/html', 'text/csv', 'text/calendar', 'application/jsonl'])
    assert.includeMembers(
      showing.map(({ route }) => route.id),
      [
        '/kit/:token',
        '/embed/ranking',
        '/embed/candidates/:id',
        '/oembed',
        '/candidates/:id/reminder.ics',
      ].map((it) => `GET ${it}`)
    )
    const drawn = pages.filter(({ url, status }) => url.endsWith('.jpg') && status === 200)
    assert.isAbove(new Set(drawn.map(({ url }) => url)).size, 6)
  }).disableTimeout()
})
