import type { HttpContext } from '@adonisjs/core/http'
import { ballotOf } from '#queries/ballot'
import { findNextEvent } from '#queries/catalogue/featured_events'
import PublicResults from '#queries/public_results'
import { lastOwnChange } from '#support/http/own_changes'

export default class HomeController {
  async show(ctx: HttpContext): Promise<string> {
    const results = await PublicResults.ofActivePeriodOrFail(lastOwnChange(ctx))

    return ctx.view.render('pages/home', {
      results,
      photos: await results.mainPhotos(),
      ballot: await ballotOf(ctx.auth.user, results.period),
      event: await findNextEvent(),
    })
  }
}
