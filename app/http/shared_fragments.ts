import type { HttpContext } from '@adonisjs/core/http'
import { accepts } from '#app/caching/encodings'
import { joined, SharedText, splicedGzip, type Piece } from '#app/caching/spliced_gzip'
import View from '#app/http/view'
import type PublicResults from '#queries/public_results'
import { siteFrame } from '#queries/site/site_frame'

type Load = () => object | Promise<object>

type Fillings = Record<string, Piece | Promise<Piece>>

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
  const [parts] = await Promise.all([
    renderOnce(ctx, results, `pages/${page.template}`, page.load),
    ...Object.values(fillings),
  ])
  const pieces: Piece[] = []
  for (const part of parts) pieces.push(part instanceof SharedText ? part : await fillings[part])

  // Without a session the whole page is shared, and compressed as a whole.
  const isSpliced = session && accepts(request.request, 'gzip')
  if (isSpliced) response.header('Content-Encoding', 'gzip')
  response.header('Content-Type', 'text/html; charset=utf-8')
  response.send(isSpliced ? splicedGzip(pieces) : joined(pieces))
}

/** A filling that is the same for all the readers of these results. */
export async function fragment(
  ctx: HttpContext,
  results: PublicResults,
  template: string,
  load: Load
): Promise<Piece> {
  const [whole] = await renderOnce(ctx, results, `fragments/${template}`, load)
  return whole
}

/**
 * Gives a template's text with the names of its gaps in between. Of the request it sees only what
 * is in the key, so it can hold nothing personal.
 */
function renderOnce(
  { auth, i18n, request }: HttpContext,
  results: PublicResults,
  template: string,
  load: Load
): Promise<(SharedText | string)[]> {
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
