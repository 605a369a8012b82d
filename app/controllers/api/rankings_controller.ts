import type { HttpContext } from '@adonisjs/core/http'
import PublicResults from '#queries/public_results'
import RankingTransformer from '#transformers/ranking_transformer'
import StandingTransformer from '#transformers/standing_transformer'

export default class RankingsController {
  async show({ serialize }: HttpContext): Promise<object> {
    const results = await PublicResults.ofActivePeriodOrFail()
    return serialize(
      StandingTransformer.transform(results.ranked, await results.mainPhotos()),
      RankingTransformer.transform(results)
    )
  }
}
