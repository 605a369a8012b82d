import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http'
import { LRUCache } from 'lru-cache'
import type { HttpContext } from '@adonisjs/core/http'
import { appUrl } from '#config/app'
import caching from '#config/caching'
import { voterCookieName } from '#config/session'
import { ageOf } from '#support/caching/brief_cache'
import { bestEncodingFor } from '#support/caching/encodings'

type Replay = { madeAt: number; headers: OutgoingHttpHeaders; bytes: Buffer }

const OWN_HOST = new URL(appUrl).host

const replays = new LRUCache<string, Replay>({
  max: 1000,
  maxSize: 16 * 2 ** 20,
  maxEntrySize: 2 ** 20,
  sizeCalculation: ({ bytes }, key) => bytes.length + key.length,
})

/**
 * Sends again, byte for byte, a shared answer that the app gave to the same request a moment ago.
 * It runs ahead of the framework, as a CDN would, and says whether it has answered.
 */
export function replay(request: IncomingMessage, response: ServerResponse): boolean {
  const kept = isAnonymousRead(request) && replays.get(keyOf(request))
  if (!kept || ageOf(kept.madeAt) >= caching.pageMs) return false

  const isHeld = request.headers['if-none-match'] === kept.headers.etag
  response.writeHead(isHeld ? 304 : 200, kept.headers).end(isHeld ? undefined : kept.bytes)
  return true
}

/** Keeps the answer that `ctx` is about to send, until `pageMs` after `madeAt` (epoch ms). */
export function keepForReplay({ request, response }: HttpContext, madeAt: number): void {
  if (response.getStatus() !== 200 || !isAnonymousRead(request.request)) return
  const bytes: Buffer = response.content![0]
  const headers = { ...response.getHeaders(), 'content-length': bytes.length }
  replays.set(keyOf(request.request), { madeAt, headers, bytes })
}

export function hasSession({ headers }: IncomingMessage): boolean {
  return Boolean(headers.cookie?.includes(`${voterCookieName}=`))
}

function isAnonymousRead(request: IncomingMessage): boolean {
  return request.method === 'GET' && request.headers.host === OWN_HOST && !hasSession(request)
}

function keyOf(request: IncomingMessage): string {
  return `${bestEncodingFor(request)} ${request.url}`
}
