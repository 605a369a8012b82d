import type { HttpContext } from '@adonisjs/core/http'
import NotFoundException from '#exceptions/not_found_exception'
import { findAsset } from '#support/http/assets'

export default class AssetsController {
  show(ctx: HttpContext): void {
    const asset = findAsset(ctx.params.name)
    if (!asset) throw new NotFoundException()

    // During an upgrade a page from one release may ask a server of the other for its assets.
    const isCurrent = ctx.params.digest === asset.digest
    ctx.response.header(
      'Cache-Control',
      isCurrent ? 'public, max-age=31536000, immutable' : 'no-store'
    )
    ctx.response.header('Vary', 'Accept-Encoding')
    asset.sendTo(ctx)
  }
}
