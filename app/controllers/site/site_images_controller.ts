import type { HttpContext } from '@adonisjs/core/http'
import NotFoundException from '#exceptions/not_found_exception'
import { siteImageFile } from '#queries/site/site_images'

export default class SiteImagesController {
  async show(ctx: HttpContext): Promise<void> {
    const file = await siteImageFile(ctx.params.digest, ctx.params.width)
    if (!file) throw new NotFoundException()
    ctx.response.header('Cache-Control', 'public, max-age=31536000, immutable')
    file.sendTo(ctx)
  }
}
