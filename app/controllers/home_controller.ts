import type { HttpContext } from '@adonisjs/core/http'
import { ballotOf } from '#queries/ballot'
import CandidateList from '#queries/candidate_list'
import { findNextEvent } from '#queries/catalogue/featured_events'
import PublicResults from '#queries/public_results'
import { winnersOf } from '#queries/scoring/winners'
import { lastChoiceOf } from '#queries/sharing/last_choice'
import { contestCardPath } from '#services/sharing/link_previews'
import { lastOwnChange } from '#support/http/own_changes'
import { listValidator } from '#validators/candidates'

export default class HomeController {
  async show(ctx: HttpContext): Promise<string> {
    const choice = await ctx.request.validateUsing(listValidator)
    const results = await PublicResults.ofActivePeriodOrFail(lastOwnChange(ctx))
    const ballot = await ballotOf(ctx.auth.user, results.period)

    return ctx.view.render('pages/home', {
      results,
      list: await CandidateList.of(results, 'listed', choice),
      photos: await results.mainPhotos(),
      winners: await winnersOf(results),
      ballot,
      lastChoice: await lastChoiceOf(ctx.auth.user, ballot, results),
      image: await contestCardPath(results, 'home', ctx.i18n),
      event: await findNextEvent(),
    })
  }
}
