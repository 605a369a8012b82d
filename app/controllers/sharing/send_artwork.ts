import type { HttpContext } from '@adonisjs/core/http'
import type Artwork from '#services/sharing/artwork'
import { shareImageOf } from '#services/sharing/share_images'

/**
 * Only what is current is ever drawn, whatever the address asks for. Any other digest leads to it,
 * which also keeps a picture on the links that were posted before a change.
 */
export async function sendArtwork(
  ctx: HttpContext,
  artwork: Artwork,
  { path, caching }: { path: string; caching: string }
): Promise<void> {
  if (ctx.params.digest !== artwork.digest) return ctx.response.redirect(path)
  const image = await shareImageOf(artwork)
  ctx.response.header('Cache-Control', caching)
  image.sendTo(ctx)
}
