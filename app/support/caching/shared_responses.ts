import type { HttpContext } from '@adonisjs/core/http'
import caching from '#config/caching'
import { BriefCache } from '#support/caching/brief_cache'
import { PreparedBody } from '#support/caching/prepared_body'
import { keepForReplay } from '#support/caching/replays'

type Shared = { body: PreparedBody; madeAt: number }

const cache = new BriefCache<Shared | null>({
  max: 200,
  lifetime: 'pageMs',
  room: { bytes: 16 * 2 ** 20, of: (shared) => shared?.body.bytes.length ?? 0 },
})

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
  const isPlainAddress = !ctx.request.parsedUrl.query
  const key = `${ctx.i18n.locale}${ctx.request.url()}?${keepParameters(ctx, parameters)}`
  let own: Promise<Shared | null> | undefined
  const makeOwn = () => (own ??= prepare(ctx, produce))

  const shared = (await cache.get(key, makeOwn)) ?? (await makeOwn())
  if (!shared) return
  ctx.response.header('Cache-Control', `public, max-age=0, s-maxage=${caching.cdnSeconds}`)
  shared.body.sendTo(ctx)
  if (isPlainAddress) keepForReplay(ctx, shared.madeAt)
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
): Promise<Shared | null> {
  const madeAt = Date.now()
  await produce()
  if (response.getStatus() !== 200 || !response.hasContent) return null

  const [content] = response.content!
  const isJson = typeof content !== 'string' && !Buffer.isBuffer(content)
  const type = response.getHeader('Content-Type') as string | undefined
  const body = new PreparedBody(
    Buffer.from(isJson ? JSON.stringify(content) : content),
    type ?? `${isJson ? 'application/json' : 'text/html'}; charset=utf-8`
  )
  return { body, madeAt }
}
