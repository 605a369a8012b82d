import type { HttpContext } from '@adonisjs/core/http'
import NotFoundException from '#exceptions/not_found_exception'
import { isPublicPhoto, photoFile, type PhotoAddress } from '#queries/photo_files'

export default class PhotosController {
  async show(ctx: HttpContext): Promise<void> {
    const address = ctx.params as PhotoAddress
    const file = (await isPublicPhoto(address)) && (await photoFile(address))
    if (!file) throw new NotFoundException()

    ctx.response.header('Cache-Control', 'public, max-age=31536000, immutable')
    file.sendTo(ctx)
  }
}
