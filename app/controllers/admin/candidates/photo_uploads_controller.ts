import type { HttpContext } from '@adonisjs/core/http'
import { confirmed } from '#controllers/admin/shared/confirmed'
import { periodOptions, periodsToChooseFrom } from '#controllers/admin/shared/period_choice'
import Refusal from '#exceptions/refusal'
import preparePhotos from '#jobs/prepare_photos'
import PhotoUpload from '#models/photo_upload'
import VotingPeriod from '#models/voting_period'
import { digestsOf } from '#services/photos/placing'
import UploadReview from '#services/photos/upload_review'
import { prefersJson } from '#support/http/prefers_json'
import { withZipsOpened } from '#support/images/photo_files'
import { jobQueue } from '#support/queue/queue'
import { photoOwnersValidator, photoUploadValidator } from '#validators/admin/photos'

export default class PhotoUploadsController {
  async create(ctx: HttpContext): Promise<string> {
    const options = periodOptions(ctx, await periodsToChooseFrom())
    return ctx.view.render('pages/admin/photo_uploads/create', { options })
  }

  /** Begins an upload or adds to one. With script, the files come one to a request. */
  async store({ request, response, pathTo }: HttpContext): Promise<void> {
    const { periodId, uploadId, folder = '' } = await request.validateUsing(photoUploadValidator)
    const given = request
      .files('photos')
      .map((it) => ({ path: it.tmpPath!, name: folder + it.clientName }))
    if (given.length === 0) throw new Refusal('roster.photos.choose').at('photos')
    await VotingPeriod.findOrFail(periodId)

    const { id } = await withZipsOpened(given, async (files) => {
      const upload = await (uploadId
        ? PhotoUpload.findOrFail(uploadId)
        : PhotoUpload.begin(periodId))
      const queue = await jobQueue()
      await upload.receive(files, () => queue.enqueue(preparePhotos, { uploadId: upload.id }))
      return upload
    })
    const location = pathTo('admin.photo_uploads.show', { upload: id })
    if (prefersJson(request)) response.json({ id, location })
    else response.redirect(location)
  }

  async show({ params, view }: HttpContext): Promise<string> {
    const upload = await PhotoUpload.findChosen(params.upload)
    const period = await VotingPeriod.findOrFail(upload.periodId)
    const review = await UploadReview.of(upload)
    const stored = await digestsOf(review.entrants.map(({ id }) => id))
    return view.render('pages/admin/photo_uploads/show', { upload, period, review, stored })
  }

  async update(ctx: HttpContext): Promise<void> {
    const { id, periodId } = await PhotoUpload.findChosen(ctx.params.upload)
    const { owners } = await ctx.request.validateUsing(photoOwnersValidator)
    const counts = await UploadReview.save(id, owners ?? {}, confirmed(ctx))

    ctx.notify(ctx.i18n.t('photos.added', counts))
    ctx.response.redirect(ctx.pathTo('admin.candidates.index', {}, { qs: { period: periodId } }))
  }

  async destroy(ctx: HttpContext): Promise<void> {
    const upload = await PhotoUpload.findChosen(ctx.params.upload)
    if (upload.savedAt) throw new Refusal('photos.refusals.already_saved')
    await upload.delete()

    ctx.notify(ctx.i18n.t('photos.upload.discarded'))
    ctx.response.redirect(ctx.pathTo('admin.photo_uploads.create'))
  }
}
