import { once } from 'node:events'
import { request } from 'node:http'

const FORM = { 'content-type': 'application/x-www-form-urlencoded;charset=UTF-8' }

/** As much of `fetch` as the simulation's visitors use. Its web streams cost as much as a vote does. */
export async function plainFetch(url, { method, headers, body }) {
  const sending = request(url, { method, headers: { ...(body && FORM), ...headers } })
  const [response] = await once(sending.end(body?.toString()), 'response')
  const chunks = []
  await once(
    response.on('data', (chunk) => chunks.push(chunk)),
    'end'
  )

  const lines = Object.entries(response.headersDistinct)
  return {
    url,
    status: response.statusCode,
    headers: new Headers(lines.flatMap(([name, values]) => values.map((it) => [name, it]))),
    arrayBuffer: () => Buffer.concat(chunks),
  }
}
