import type { HttpContext } from '@adonisjs/core/http'
import Candidate from '#models/candidate'
import Entry from '#models/entry'
import { photosOf } from '#queries/photos'

export default class PreviewsController {
  async show({ params: { id }, view }: HttpContext): Promise<string> {
    const candidate = await Candidate.findOrFail(id)
    const latest = await Entry.query().where('candidateId', id).orderBy('id', 'desc').first()
    const photos = await photosOf([id], { forStaff: true })
    return view.render('pages/admin/candidates/preview', {
      candidate,
      number: latest?.number,
      photos: photos.get(id) ?? [],
    })
  }
}
