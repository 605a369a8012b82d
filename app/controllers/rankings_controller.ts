import type { HttpContext } from '@adonisjs/core/http'
import { dailyChart } from '#queries/daily_chart'
import PublicResults from '#queries/public_results'
import { mainPhotosIn } from '#queries/result_photos'
import { lastOwnChange } from '#support/http/own_changes'
import { sendPage } from '#support/http/shared_fragments'

export default class RankingsController {
  /** Of the period in the address, or else of the active one. */
  async show(ctx: HttpContext): Promise<void> {
    const after = lastOwnChange(ctx)
    const results = ctx.params.id
      ? await PublicResults.ofPeriodOrFail(ctx.params.id, after)
      : await PublicResults.ofActivePeriodOrFail(after)

    await sendPage(ctx, results, {
      template: 'ranking',
      load: async () => ({ photos: await mainPhotosIn(results), chart: await dailyChart(results) }),
    })
  }
}
