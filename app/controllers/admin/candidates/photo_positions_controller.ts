import type { HttpContext } from '@adonisjs/core/http'
import CandidateImage from '#models/candidate_image'
import { photoPositionValidator } from '#validators/admin/photos'

export default class PhotoPositionsController {
  async update({ params, request, response, staff, pathTo }: HttpContext): Promise<void> {
    const image = await CandidateImage.findOrFail(params.id)
    const { position } = await request.validateUsing(photoPositionValidator)
    await image.moveTo(position, { by: staff.actor })
    response.redirect(
      `${pathTo('admin.photos.index', { id: image.candidateId })}#photo-${image.id}`
    )
  }
}
