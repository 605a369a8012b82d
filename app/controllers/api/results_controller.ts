import type { HttpContext } from '@adonisjs/core/http'
import NotFoundException from '#exceptions/not_found_exception'
import PublicResults from '#queries/public_results'
import { publicResultOf } from '#queries/scoring/public_result'
import PlacingTransformer from '#transformers/scoring/placing_transformer'
import ResultTransformer from '#transformers/scoring/result_transformer'

export default class ResultsController {
  async show({ params, serialize }: HttpContext): Promise<object> {
    const results = await PublicResults.ofPeriodOrFail(params.id)
    const result = await publicResultOf(results)
    if (!result) throw new NotFoundException()
    return serialize(
      PlacingTransformer.transform(result.rows),
      ResultTransformer.transform(results.period)
    )
  }
}
