import type { HttpContext } from '@adonisjs/core/http'
import { findCandidacy } from '#queries/candidacy'

export default class CandidateEmbedsController {
  async show({ params, response, view }: HttpContext): Promise<string> {
    const candidacy = await findCandidacy(params.id)
    if (!candidacy) {
      response.status(404).header('Cache-Control', 'no-store')
      return view.render('pages/embeds/empty')
    }
    const [photo] = await candidacy.results.photosOf(params.id)
    return view.render('pages/embeds/candidate', { ...candidacy, photo })
  }
}
