import type { HttpContext } from '@adonisjs/core/http'
import { lastOwnChange } from '#app/http/own_changes'
import { sharedFragments } from '#app/http/shared_fragments'
import { dailyChart } from '#queries/daily_chart'
import PublicResults from '#queries/public_results'
import { mainPhotosIn } from '#queries/result_photos'

export default class RankingsController {
  /** Of the period in the address, or else of the active one. */
  async show(ctx: HttpContext): Promise<string> {
    const after = lastOwnChange(ctx)
    const results = ctx.params.id
      ? await PublicResults.ofPeriodOrFail(ctx.params.id, after)
      : await PublicResults.ofActivePeriodOrFail(after)
    const fragment = sharedFragments(results, ctx.i18n)

    return ctx.view.render('pages/ranking', {
      period: results.period,
      ranking: await fragment('ranking', async () => ({
        photos: await mainPhotosIn(results),
        chart: await dailyChart(results),
      })),
    })
  }
}
