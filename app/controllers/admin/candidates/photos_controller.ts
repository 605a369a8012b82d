import type { HttpContext } from '@adonisjs/core/http'
import { confirmed } from '#controllers/admin/shared/confirmed'
import { editing } from '#controllers/admin/shared/editing'
import { uploadedPhotos } from '#controllers/admin/shared/uploaded_photos'
import NotFoundException from '#exceptions/not_found_exception'
import Candidate from '#models/candidate'
import CandidateImage from '#models/candidate_image'
import { previewOfDeleting } from '#models/confirmation'
import { photosOf } from '#queries/photos'
import { addOwnPhotos } from '#services/photos/own_photos'
import { focalPointIn, photoDetailsValidator } from '#validators/admin/photos'

export default class PhotosController {
  async index({ params: { id }, view }: HttpContext): Promise<string> {
    const candidate = await Candidate.findOrFail(id)
    const photos = await photosOf([id], { forStaff: true })
    return view.render('pages/admin/candidates/photos', { candidate, photos: photos.get(id) ?? [] })
  }

  async store(ctx: HttpContext): Promise<void> {
    const candidate = await Candidate.findOrFail(ctx.params.id)
    const { files, naming } = uploadedPhotos(ctx, 'photos')
    const added = await addOwnPhotos(candidate.id, files, { by: ctx.staff.actor, naming })

    ctx.notify(ctx.i18n.t('photos.added', { added, repeated: files.length - added }))
    ctx.response.redirect(ctx.pathTo('admin.photos.index', { id: candidate.id }))
  }

  async edit({ params, view }: HttpContext): Promise<string> {
    const image = await CandidateImage.findOrFail(params.id)
    const candidate = await Candidate.findOrFail(image.candidateId)
    const photos = await photosOf([candidate.id], { forStaff: true })
    const photo = photos.get(candidate.id)?.find(({ id }) => id === image.id)
    if (!photo) throw new NotFoundException()
    const preview = await previewOfDeleting(image)
    return view.render('pages/admin/candidates/photo', { candidate, image, photo, preview })
  }

  async update(ctx: HttpContext): Promise<void> {
    const image = await CandidateImage.findOrFail(ctx.params.id)
    const values = await ctx.request.validateUsing(photoDetailsValidator)
    const { altText = null, altTextEn = null } = values
    const act = { by: ctx.staff.actor }
    await editing(ctx, image, () => image.describe({ altText, altTextEn }, act))
    // Cutting the crops is slow, so it waits until the edit has committed.
    await image.focusOn(focalPointIn(values), act)

    ctx.notify(ctx.i18n.t('admin.saved'))
    ctx.response.redirect(ctx.pathTo('admin.photos.edit', { id: image.id }))
  }

  async destroy(ctx: HttpContext): Promise<void> {
    const image = await CandidateImage.findOrFail(ctx.params.id)
    await image.remove(confirmed(ctx))

    ctx.notify(ctx.i18n.t('admin.deleted'))
    ctx.response.redirect(ctx.pathTo('admin.photos.index', { id: image.candidateId }))
  }
}
