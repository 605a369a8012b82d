import type { HttpContext } from '@adonisjs/core/http'
import CandidateList from '#queries/candidate_list'
import { dailyChart } from '#queries/daily_chart'
import PublicResults from '#queries/public_results'
import { sharedDecisionOf } from '#queries/scoring/decision'
import { winnersOf } from '#queries/scoring/winners'
import { contestCardPath } from '#services/sharing/link_previews'
import { lastOwnChange } from '#support/http/own_changes'
import { listValidator } from '#validators/candidates'

export default class RankingsController {
  /** Of the period in the address, or else of the active one. */
  async show(ctx: HttpContext): Promise<string> {
    const choice = await ctx.request.validateUsing(listValidator)
    const after = lastOwnChange(ctx)
    const results = ctx.params.id
      ? await PublicResults.ofPeriodOrFail(ctx.params.id, after)
      : await PublicResults.ofActivePeriodOrFail(after)

    return ctx.view.render('pages/ranking', {
      results,
      list: await CandidateList.of(results, 'ranked', choice),
      photos: await results.mainPhotos(),
      decision: await sharedDecisionOf(results),
      winners: await winnersOf(results),
      image: await contestCardPath(results, 'ranking', ctx.i18n),
      chart: await results.remember('chart', () => dailyChart(results)),
    })
  }
}
