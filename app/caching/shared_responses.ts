import type { HttpContext } from '@adonisjs/core/http'
import caching from '#config/caching'
import { BriefCache } from '#app/caching/brief_cache'
import { PreparedBody } from '#app/caching/prepared_body'

/** Larger bodies are still sent with an ETag, but each request makes its own. */
const LARGEST_SHARED_BYTES = 512 * 1024

const cache = new BriefCache<PreparedBody | null>({ max: 200, lifetime: 'pageMs' })

/**
 * Answers a request that has no session from the cache that all such requests share, calling
 * `produce` when there is no fresh answer. Only a plain 200 is kept.
 *
 * The query string is cut down to `parameters` first, so that `fbclid` and its kind neither miss
 * the cache nor reach a page that others will see.
 */
export async function answerFromSharedCache(
  ctx: HttpContext,
  parameters: readonly string[],
  produce: () => Promise<unknown>
): Promise<void> {
  const query = keepParameters(ctx, parameters)
  let own: PreparedBody | null | undefined

  const shared = await cache.get(`${ctx.i18n.locale}${ctx.request.url()}?${query}`, async () => {
    own = await prepare(ctx, produce)
    return own && own.bytes.length <= LARGEST_SHARED_BYTES ? own : null
  })

  const body = shared ?? (own === undefined ? await prepare(ctx, produce) : own)
  if (!body) return
  ctx.response.header('Cache-Control', `public, max-age=0, s-maxage=${caching.cdnSeconds}`)
  body.sendTo(ctx)
}

function keepParameters({ request }: HttpContext, names: readonly string[]): string {
  if (!request.parsedUrl.query) return ''
  const given = new URLSearchParams(request.parsedUrl.query)
  const parsed = request.qs()
  const kept = names.filter((name) => name in parsed)
  const pairs = kept.flatMap((name) =>
    given.getAll(name).map((value): [string, string] => [name, value])
  )

  request.updateQs(Object.fromEntries(kept.map((name) => [name, parsed[name]])))
  request.parsedUrl.query = new URLSearchParams(pairs).toString()
  return kept.length > 0 ? JSON.stringify(request.qs()) : ''
}

async function prepare(
  { response }: HttpContext,
  produce: () => Promise<unknown>
): Promise<PreparedBody | null> {
  await produce()
  if (response.getStatus() !== 200 || !response.hasContent) return null

  const [content] = response.content!
  const isText = typeof content === 'string'
  const type = response.getHeader('Content-Type') as string | undefined
  return new PreparedBody(
    Buffer.from(isText ? content : JSON.stringify(content)),
    type ?? `${isText ? 'text/html' : 'application/json'}; charset=utf-8`
  )
}
