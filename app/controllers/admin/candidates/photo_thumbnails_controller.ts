import type { HttpContext } from '@adonisjs/core/http'
import NotFoundException from '#exceptions/not_found_exception'
import { uploadedThumbnail } from '#queries/photos'

export default class PhotoThumbnailsController {
  async show({ params, response, session }: HttpContext): Promise<void> {
    // A photo that loads late must not use up the message meant for the next page.
    session.reflash()
    const thumbnail = await uploadedThumbnail(params.id)
    if (!thumbnail) throw new NotFoundException()
    response.header('Cache-Control', 'private, max-age=3600').type('webp').send(thumbnail)
  }
}
