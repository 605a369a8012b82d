import PublicResults from '#queries/public_results'
import { rankingPayload, type RankingPayload } from '#transformers/ranking_transformer'

export default class RankingsController {
  async show(): Promise<RankingPayload> {
    return rankingPayload(await PublicResults.ofActivePeriodOrFail())
  }
}
