import type { HttpContext } from '@adonisjs/core/http'
import { uploadedPhotos } from '#controllers/admin/shared/uploaded_photos'
import NotFoundException from '#exceptions/not_found_exception'
import CandidateImage from '#models/candidate_image'
import { photoFile, type PhotoAddress } from '#queries/photo_files'
import { preparePhoto } from '#support/images/prepared_photo'

export default class PhotoFilesController {
  /** Staff also see the photos of someone who is not entered yet, or is taken down. */
  async show(ctx: HttpContext): Promise<void> {
    // A photo that loads late must not use up the message meant for the next page.
    ctx.session.reflash()
    const address = ctx.params as PhotoAddress
    await CandidateImage.findByOrFail({ id: address.id, version: address.version })
    const file = await photoFile(address)
    if (!file) throw new NotFoundException()

    ctx.response.header('Cache-Control', 'private, max-age=3600')
    file.sendTo(ctx)
  }

  async update(ctx: HttpContext): Promise<void> {
    const image = await CandidateImage.findOrFail(ctx.params.id)
    const { files, naming } = uploadedPhotos(ctx, 'photo')
    const [{ name, read }] = files
    const photo = await naming(name, () => read().then(preparePhoto))
    await image.replace(photo, { by: ctx.staff.actor })

    ctx.notify(ctx.i18n.t('roster.done.photo_replaced'))
    ctx.response.redirect(ctx.pathTo('admin.photos.edit', { id: image.id }))
  }
}
