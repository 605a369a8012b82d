import type { HttpContext } from '@adonisjs/core/http'
import PublicResults from '#queries/public_results'

export default class RankingEmbedsController {
  async show({ view }: HttpContext): Promise<string> {
    const results = await PublicResults.ofActivePeriod()
    if (!results) return view.render('pages/embeds/empty')
    return view.render('pages/embeds/ranking', { results, photos: await results.mainPhotos() })
  }
}
