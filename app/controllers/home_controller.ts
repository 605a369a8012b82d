import type { HttpContext } from '@adonisjs/core/http'
import { ballotOf } from '#queries/ballot'
import { findNextEvent } from '#queries/catalogue/featured_events'
import PublicResults from '#queries/public_results'
import { mainPhotosIn } from '#queries/result_photos'
import { lastOwnChange } from '#support/http/own_changes'
import { sendPage } from '#support/http/shared_fragments'

export default class HomeController {
  async show(ctx: HttpContext): Promise<void> {
    const results = await PublicResults.ofActivePeriodOrFail(lastOwnChange(ctx))
    const ballot = await ballotOf(ctx.auth?.user, results.period)

    await sendPage(ctx, results, {
      template: 'home',
      load: async () => ({ photos: await mainPhotosIn(results), event: await findNextEvent() }),
      fillings: { ballot: ctx.view.render('components/ballot/summary', { ballot }) },
    })
  }
}
