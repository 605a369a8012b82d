import http from 'node:http'
import https from 'node:https'
import { brotliDecompressSync, gunzipSync } from 'node:zlib'

export type Ask = { path: string; headers?: Record<string, string>; body?: string }

export type Answer = { status: number; location?: string; encoding?: string; bytes: Buffer }

export type Check = (answer: Answer) => boolean

/** What came of some work. Times are in milliseconds, and `count` includes the errors. */
export type Outcome = { count: number; errors: number; seconds: number; p50: number; p99: number }

/** What a phone's browser sends with every request. */
const BROWSER = {
  'user-agent': 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Mobile/15E148 Safari/604.1',
  'accept': 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8',
  'accept-language': 'ja',
  'accept-encoding': 'gzip, deflate, br',
}

const PLAIN = new http.Agent({ keepAlive: true })
const SECURE = new https.Agent({ keepAlive: true })

export function headersOf({ headers, body }: Ask): Record<string, string> {
  const form = body !== undefined && {
    'content-type': 'application/x-www-form-urlencoded',
    'content-length': String(Buffer.byteLength(body)),
  }
  return { ...BROWSER, ...form, ...headers }
}

export function methodOf({ body }: Ask): string {
  return body === undefined ? 'GET' : 'POST'
}

/** Over a connection that is kept for whoever asks next, unless `agent` has its own. */
export function send(
  url: string,
  ask: Ask,
  agent: http.Agent = url.startsWith('https:') ? SECURE : PLAIN
): Promise<Answer & { cookies: string[] }> {
  const client = url.startsWith('https:') ? https : http
  const options = { agent, method: methodOf(ask), headers: headersOf(ask) }
  return new Promise((resolve, reject) => {
    const request = client.request(url + ask.path, options, (response) => {
      const chunks: Buffer[] = []
      const {
        location,
        'content-encoding': encoding,
        'set-cookie': cookies = [],
      } = response.headers
      response.on('error', reject).on('data', (chunk) => chunks.push(chunk))
      response.on('end', () => {
        const bytes = Buffer.concat(chunks)
        resolve({ status: response.statusCode!, location, encoding, cookies, bytes })
      })
    })
    request.on('error', reject).end(ask.body)
  })
}

export function textOf({ encoding, bytes }: Answer): string {
  if (encoding === 'br') return brotliDecompressSync(bytes).toString()
  return (encoding === 'gzip' ? gunzipSync(bytes) : bytes).toString()
}

/** A 200 whose text has all of these. */
export function shows(...patterns: RegExp[]): Check {
  return (answer) => {
    const text = textOf(answer)
    return answer.status === 200 && patterns.every((pattern) => pattern.test(text))
  }
}

export function redirectsTo(start: string): Check {
  return ({ status, location }) => status === 302 && Boolean(location?.startsWith(start))
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]
}
