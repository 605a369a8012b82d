import * as fc from 'fast-check'
import * as bad from '#tests/support/guards/bad_input'

const FORM = 'application/x-www-form-urlencoded'
const MISSING_IDS = ['999999999', '00000000-0000-4000-8000-000000000000']

/** The request that a browser would make of a form. */
export async function requestFor({ verb, url, referer, fields, isMultipart }, extra = '') {
  const sent = fields.filter(({ value }) => value !== null)
  const path = url.pathname + url.search
  if (isMultipart) return { path, method: verb, ...(await multipart(sent, extra, referer)) }

  const pairs = sent.map(({ name, value }) => `${bad.encode(name)}=${bad.encode(value)}`)
  const text = [...pairs, extra].filter(Boolean).join('&')
  if (verb === 'GET') return { path: `${url.pathname}?${text}`, method: verb, headers: { referer } }
  return { path, method: verb, body: text, headers: { referer, 'content-type': FORM } }
}

/** Requests that are the form's own but for one thing. `ids` are real, and may be anyone's. */
export function spoiled(form, ids) {
  const own = form.fields.filter(({ name }) => name !== '_csrf')
  const field = fc.constantFrom(...own, { name: '_method', value: 'PUT' })
  const without = ({ name }) => ({ ...form, fields: form.fields.filter((it) => it.name !== name) })
  const changed = (arbitrary, change) =>
    arbitrary.map(async (value) => change(await requestFor(form), value))

  const inField = fc.tuple(field, bad.badField).map(([chosen, write]) => {
    const good = typeof chosen.value === 'string' ? bad.encode(chosen.value) : ''
    return requestFor(without(chosen), write(chosen.name, good))
  })
  const withId = fc
    .tuple(field, fc.constantFrom(...ids, ...MISSING_IDS))
    .map(([chosen, id]) => requestFor(without(chosen), `${chosen.name}=${id}`))
  const inHeaders = changed(bad.badHeaders, (request, headers) => ({
    ...request,
    headers: { ...request.headers, ...headers },
  }))
  const ways = [...Array(Math.min(own.length * 2, 8)).fill(inField), withId, inHeaders]

  for (const [, real] of Object.entries(form.route.params)) {
    const other = fc.oneof(bad.badEncodedText, fc.constantFrom(...ids, ...MISSING_IDS))
    ways.push(
      changed(other, (it, id) => ({ ...it, path: it.path.replace(`/${real}`, () => `/${id}`) }))
    )
  }
  if (form.verb === 'GET') return fc.oneof(...ways)

  const asJson = fc.tuple(field, bad.badJsonValue).map(async ([chosen, json]) => {
    const others = without(chosen).fields.filter(({ value }) => typeof value === 'string')
    const members = others.map(({ name, value }) => `"${name}":${JSON.stringify(value)},`)
    const { path, method, headers } = await requestFor(form)
    const body = `{${members.join('')}"${chosen.name}":${json}}`
    return { path, method, body, headers: { ...headers, 'content-type': 'application/json' } }
  })
  const inBody = changed(bad.damage, (it, damage) => ({
    ...it,
    body: damage(Buffer.from(it.body || '=')),
  }))
  const inVerb = changed(bad.badField, (it, write) => ({
    ...it,
    path: `${form.url.pathname}?${write('_method', 'PUT')}`,
  }))
  const inFiles = own
    .filter(({ value }) => value instanceof File)
    .map((chosen) =>
      bad.damage.map(async (damage) => {
        const value = new File([damage(Buffer.from(await chosen.value.bytes()))], '<\0>.jpg')
        return requestFor({ ...form, fields: [...without(chosen).fields, { ...chosen, value }] })
      })
    )
  return fc.oneof(...ways, asJson, asJson, inBody, inVerb, ...inFiles, ...inFiles)
}

async function multipart(fields, extra, referer) {
  const data = new FormData()
  for (const { name, value } of fields) data.append(name, value)
  for (const [name, value] of new URLSearchParams(extra)) data.append(name, value)
  const encoded = new Response(data)
  const headers = { referer, 'content-type': encoded.headers.get('content-type') }
  return { headers, body: Buffer.from(await encoded.arrayBuffer()) }
}
