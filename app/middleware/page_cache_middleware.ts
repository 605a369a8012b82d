import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import { lifetimes } from '#config/cache'
import { hasVoterCookie } from '#framework/cookie_session'
import { sharedPage } from '#support/http/shared_pages'
import { PreparedBody } from '#support/prepared_body'

export type PageCacheOptions = {
  /** The query parameters that the answer depends on. Any other is dropped. */
  parameters?: readonly string[]
  /** The route has no session, so a signed-in voter gets the same answer as anyone. */
  ignoresCookies?: boolean
}

/**
 * Answers a request that has no session from the cache that all such requests share. Only a plain
 * 200 is kept. A request with a session neither reads this cache nor fills it.
 */
export default class PageCacheMiddleware {
  async handle(ctx: HttpContext, next: NextFn, options: PageCacheOptions): Promise<void> {
    const { i18n, request, response } = ctx
    response.header('Vary', options.ignoresCookies ? 'Accept-Encoding' : 'Cookie, Accept-Encoding')
    if (!options.ignoresCookies && hasVoterCookie(request)) {
      await next()
      // Given text, Node would measure it, copy it behind the headers and only then encode it.
      const own = pageOf(ctx)
      if (own) response.header('Content-Type', own.type).send(own.bytes)
      return
    }

    const key = `${i18n.locale}${request.url()}?${keepParameters(ctx, options.parameters ?? [])}`
    const body = await sharedPage(key, () => next().then(() => shareableBodyOf(ctx)))
    if (!body) return
    response.header('Cache-Control', `public, max-age=0, s-maxage=${lifetimes.cdnSeconds}`)
    body.sendTo(ctx)
  }
}

/** So that `fbclid` and its kind neither miss the cache nor reach a page that others will see. */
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

function shareableBodyOf(ctx: HttpContext): PreparedBody | null {
  const page = pageOf(ctx)
  return page && new PreparedBody(page.bytes, page.type)
}

function pageOf({ response }: HttpContext): { bytes: Buffer; type: string } | null {
  if (response.getStatus() !== 200 || !response.hasContent) return null

  const [content] = response.content!
  const isJson = typeof content !== 'string' && !Buffer.isBuffer(content)
  const type = response.getHeader('Content-Type') as string | undefined
  return {
    bytes: Buffer.from(isJson ? JSON.stringify(content) : content),
    type: type ?? `${isJson ? 'application/json' : 'text/html'}; charset=utf-8`,
  }
}
