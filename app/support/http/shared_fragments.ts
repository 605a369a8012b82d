import type { HttpContext } from '@adonisjs/core/http'
import type PublicResults from '#queries/public_results'
import { siteFrame } from '#queries/site/site_frame'
import { accepts } from '#support/caching/encodings'
import { joined, SharedText, splicedGzip, type Piece } from '#support/caching/spliced_gzip'
import View from '#support/http/view'

type Load = () => object | Promise<object>

type Filling = Piece | Piece[]

type Fillings = Record<string, Filling | Promise<Filling>>

/** A string is the name of a gap. */
type Part = SharedText | string

/** No escaped text can look like this. */
const GAP = /<!--gap:(\w+)-->/

/**
 * Sends a page whose template is rendered once for all the readers of these results, with
 * `fillings` in the places where it calls `gap(name)`. Flashed messages go in the gap `flash`.
 */
export async function sendPage(
  ctx: HttpContext,
  results: PublicResults,
  page: { template: string; load: Load; fillings?: Fillings }
): Promise<void> {
  const { request, response, session, view } = ctx
  const hasFlash = session && !session.flashMessages.isEmpty
  const fillings: Fillings = {
    flash: hasFlash ? view.render('partials/page_notice') : '',
    ...page.fillings,
  }
  const pieces = await filled(
    renderOnce(ctx, results, `pages/${page.template}`, page.load),
    fillings
  )

  // Without a session the whole page is shared, and compressed as a whole.
  const isSpliced = session && accepts(request.request, 'gzip')
  if (isSpliced) response.header('Content-Encoding', 'gzip')
  response.header('Content-Type', 'text/html; charset=utf-8')
  response.send(isSpliced ? splicedGzip(pieces) : joined(pieces))
}

/** A filling that is the same for all the readers of these results, but for its own gaps. */
export function fragment(
  ctx: HttpContext,
  results: PublicResults,
  template: string,
  load: Load,
  fillings: Fillings = {}
): Promise<Piece[]> {
  return filled(renderOnce(ctx, results, `fragments/${template}`, load), fillings)
}

async function filled(rendering: Promise<Part[]>, fillings: Fillings): Promise<Piece[]> {
  const names = Object.keys(fillings)
  const [parts, ...ready] = await Promise.all([rendering, ...Object.values(fillings)])
  return parts.flatMap((part) => (part instanceof SharedText ? part : ready[names.indexOf(part)]))
}

/**
 * Of the request the template sees only what is in the key, so it can hold nothing personal.
 */
function renderOnce(
  { auth, i18n, request }: HttpContext,
  results: PublicResults,
  template: string,
  load: Load
): Promise<Part[]> {
  const path = request.url()
  const voter = Boolean(auth?.user)
  return results.remember(`${template} ${i18n.locale} ${voter} ${path}`, async () => {
    const [site, data] = await Promise.all([siteFrame(), load()])
    const view = new View({ i18n, site, voter, request: { url: () => path } })
    const html = await view.render(template, { results, gap, ...data })
    return html.split(GAP).map((part, at) => (at % 2 === 0 ? new SharedText(part) : part))
  })
}

function gap(name: string): string {
  return `<!--gap:${name}-->`
}
