import type { HttpContext } from '@adonisjs/core/http'
import { lastOwnChange } from '#app/http/own_changes'
import { sharedFragments } from '#app/http/shared_fragments'
import { ballotOf } from '#queries/ballot'
import { findNextEvent } from '#queries/catalogue/featured_events'
import PublicResults from '#queries/public_results'
import { mainPhotosIn } from '#queries/result_photos'

export default class HomeController {
  async show(ctx: HttpContext): Promise<string> {
    const results = await PublicResults.ofActivePeriodOrFail(lastOwnChange(ctx))
    const fragment = sharedFragments(results, ctx.i18n)

    return ctx.view.render('pages/home', {
      results,
      ballot: await ballotOf(ctx.auth?.user, results.period),
      grid: await fragment('candidate_grid', async () => ({ photos: await mainPhotosIn(results) })),
      nextEvent: await fragment('next_event', async () => ({ event: await findNextEvent() })),
    })
  }
}
