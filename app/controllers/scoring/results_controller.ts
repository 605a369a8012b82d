import type { HttpContext } from '@adonisjs/core/http'
import NotFoundException from '#exceptions/not_found_exception'
import PublicResults from '#queries/public_results'
import { sharedDecisionOf } from '#queries/scoring/decision'
import { publicResultOf } from '#queries/scoring/public_result'
import { winnersOf } from '#queries/scoring/winners'

export default class ResultsController {
  async show({ params, view }: HttpContext): Promise<string> {
    const results = await PublicResults.ofPeriodOrFail(params.id)
    const winners = await winnersOf(results)
    if (!winners) throw new NotFoundException()

    return view.render('pages/result', {
      winners,
      result: await publicResultOf(results),
      decision: await sharedDecisionOf(results),
    })
  }
}
